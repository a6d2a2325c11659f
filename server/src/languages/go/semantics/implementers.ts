import { unlessSkipped } from '../../../engine/model/errors';
import { goFile, type Declaration, type GoFile, type Node } from '../syntax/file';
import { expectedTypeOf } from './expected-types';
import { importers } from './imports';
import { typeOf } from './inference';
import { moduleDirectoryOf } from './modules';
import { filesHolding, holdsWord } from './search';
import { typeNamedBy, type Type } from './types';

/** Whether a type of this repository has to implement a library's interface. Go itself never says so. */

export interface Interfaces {
  readonly interfaces: readonly string[];
  /** The names of the library's functions and methods that take one of the interfaces. */
  readonly passedTo?: readonly string[];
}

const VALUES = ['identifier', 'selector_expression', 'unary_expression', 'composite_literal', 'call_expression'];

/** Whether its module assigns, passes or returns a value of the type where one of the interfaces is expected. */
export function isUsedAs(type: Type, { interfaces, passedTo = [] }: Interfaces): boolean {
  const needsInterface = (value: Node): boolean => {
    const expected = expectedTypeOf(value);
    if (!expected) return passedTo.includes(value.passedTo?.lastName.text ?? '');
    return !expected.isConcrete && expected.includesOneOf(interfaces);
  };
  const isSuchUse = (node: Node): boolean =>
    VALUES.includes(node.type) && typeOf(node)?.id === type.id && needsInterface(node);

  const mentions = declarationsMentioning(type, type.name);
  const constructors = mentions.flatMap(({ name, receiver, signature }) =>
    name && !receiver && typeNamedBy(signature?.parameters('result')[0]?.type)?.id === type.id ? [name] : [],
  );
  return [...mentions, ...constructors.flatMap((name) => declarationsMentioning(type, name))].some(({ nodes }) =>
    nodes.some((top) => [...top.walk()].some(isSuchUse)),
  );
}

/** The declarations that hold a word, in a type's package and in the files that import that. */
function declarationsMentioning({ from, package: path }: Type, word: string): Declaration[] {
  const { project } = from;
  const importing = project
    .get(importers, { module: moduleDirectoryOf(project, from.path), packages: [path] })
    .filter((each) => project.get(holdsWord, { path: each, words: [word] }))
    .flatMap((each): GoFile | [] => unlessSkipped(() => goFile(project, each)) ?? []);
  return [...filesHolding(from, 'directory', word).items, ...importing].flatMap((file) => [
    ...new Set(file.offsetsOf(word).flatMap((offset) => file.declarationAt(offset) ?? [])),
  ]);
}
