import { destinationOf, ownerOf } from '../syntax/assignments';
import type { GoFile, Node } from '../syntax/file';
import { isExported } from '../syntax/names';
import { typeOf } from './inference';
import { packageOf } from './packages';
import { meaningsOf } from './references';
import { usesOf } from './scope';
import { defineIndex, searchAround } from './search';

interface FunctionUses {
  /** Each names the function, as `f` or `value.f` does. It is not always called there. */
  readonly uses: readonly Node[];
  /** Other code may use it too, as through an interface. */
  readonly mayBeMore: boolean;
}

const UNKNOWN_RECEIVER = 'an unknown receiver';

const keyOfMethod = ({ file, topLevel }: Node): string => `${file.path} ${topLevel.receiver}`;

/** The uses of a name, by the package of the function or by the method that each stands for. */
const usesByOwner = defineIndex((file: GoFile, { name, inTests }: { name: string; inTests: boolean }) =>
  (file.isTest === inTests ? file.identifiers(name) : [])
    .filter(({ role, withQualifier }) => role !== 'key' && withQualifier.role !== 'name')
    .flatMap((use) => ownersOf(use).map((owner) => [owner, use.withQualifier] as const)),
);

function ownersOf(name: Node): string[] {
  const packages = meaningsOf(name.withQualifier).map((meaning) => meaning.package);
  const receiver = ownerOf(name);
  if (packages.length > 0 || !receiver) return packages;
  const [member] = typeOf(receiver)?.member(name.text).declarations ?? [];
  if (member?.type === 'method_declaration') return [keyOfMethod(member)];
  // The type of another module may be an interface too.
  return name.call && member?.type !== 'field_declaration' ? [UNKNOWN_RECEIVER] : [];
}

/**
 * The uses of a function or method in its module, or of the variable that holds a function literal. Tests, which are
 * often most of a module's code, are read only for their own functions.
 */
export function usesOfFunction(declaration: Node): FunctionUses {
  if (declaration.type === 'func_literal') return { uses: usesOf(destinationOf(declaration)), mayBeMore: false };
  const { file, topLevel } = declaration;
  const name = topLevel.name ?? '';
  const search = searchAround(file, isExported(name) && !file.isTest ? 'module' : 'directory', name);
  const index = usesByOwner(file, search, { name, inTests: file.isTest });
  const isMethod = declaration.type === 'method_declaration';
  return {
    uses: index.get(isMethod ? keyOfMethod(declaration) : packageOf(file)),
    mayBeMore: index.unreadable.length > 0 || (isMethod && index.has(UNKNOWN_RECEIVER)),
  };
}
