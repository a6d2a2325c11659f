import { mayAssign } from '../syntax/assignments';
import type { GoFile, Node } from '../syntax/file';
import { isExported } from '../syntax/names';
import { typeOf } from './inference';
import { packageOf } from './packages';
import { meaningsOf } from './references';
import { defineIndex, searchAround } from './search';
import type { Type } from './types';

/** Where a module assigns to a field or a package's variable, or takes its address. A test sees only its package's tests. */

const UNKNOWN_OWNER = 'an unknown owner';

/** Whether the text around a name looks like `name, err =` or `&owner.name`. That saves parsing the code that reads it. */
function looksWritten({ text }: GoFile, offset: number): boolean {
  const [before, after] = [text.slice(Math.max(0, offset - 200), offset), text.slice(offset, offset + 200)];
  return /^\w+(, *[\w.]+)* *\+?=(?!=)/.test(after) || /&\(?[\w.]*$/.test(before);
}

const writesByOwner = defineIndex((file, { name, inTests }: { name: string; inTests: boolean }) =>
  (file.isTest === inTests ? file.identifiers(name, undefined, (offset) => looksWritten(file, offset)) : [])
    .map(({ withQualifier }) => withQualifier)
    .filter(mayAssign)
    .flatMap((target) => ownersOf(target, name).map((owner) => [owner, target] as const)),
);

/** The package of a variable, or the declaration of a field. */
function ownersOf(target: Node, name: string): string[] {
  const packages = meaningsOf(target).map((meaning) => meaning.package);
  if (packages.length > 0 || target.type !== 'selector_expression') return packages;
  const type = typeOf(target.child('operand'));
  return type ? type.member(name).declarations.map(({ id }) => id) : [UNKNOWN_OWNER];
}

function writesNear(home: GoFile, name: string): ReturnType<typeof writesByOwner> {
  const search = searchAround(home, isExported(name) && !home.isTest ? 'module' : 'directory', name);
  return writesByOwner(home, search, { name, inTests: home.isTest });
}

export function writesOfVariable({ file, text }: Node, from: GoFile): Node[] {
  return writesNear(from.isTest ? from : file, text).get(packageOf(file));
}

interface FieldWrites {
  readonly writes: readonly Node[];
  /** Writes to a field of this name whose struct is unknown. */
  readonly possibleWrites: readonly Node[];
}

/** Literals do not count. A field that another module declares has none. */
export function writesOfField(type: Type | undefined, name: string, from: GoFile): FieldWrites {
  const [field] = type?.member(name).declarations ?? [];
  if (!field) return { writes: [], possibleWrites: [] };
  const index = writesNear(from.isTest ? from : field.file, name);
  return { writes: index.get(field.id), possibleWrites: index.get(UNKNOWN_OWNER) };
}
