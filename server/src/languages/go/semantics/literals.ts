import { destinationOf } from '../syntax/assignments';
import type { Node } from '../syntax/file';
import { isExported } from '../syntax/names';
import { typeOf } from './inference';
import { defineIndex, searchAround } from './search';
import type { Type } from './types';

const literalsByType = defineIndex((file, name: string) =>
  (file.isTest ? [] : file.identifiers(name, undefined, (offset) => file.tokenAfterName(offset) === '{'))
    .flatMap(({ withQualifier }) => withQualifier.as('type', 'composite_literal') ?? [])
    .filter((literal) => destinationOf(literal)?.text !== '_')
    .map((literal) => [typeOf(literal)?.id ?? '', literal] as const),
);

/** The literals of one of the module's types, outside tests and assertions. */
export function literalsOf({ name, id, declaration }: Type): Node[] {
  if (!declaration) return [];
  const { file } = declaration;
  return literalsByType(file, searchAround(file, isExported(name) ? 'module' : 'directory', name), name).get(id);
}
