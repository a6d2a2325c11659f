import * as go from '../../../../server/src/languages/go/api';
import { METHODS, type Role } from '../library';
import { hasShape, implementationOf, isApiType } from './methods';
import { sitesOf } from './sites';

const THROUGH_INTERFACE = 'any type';

/** The API types that have old methods, and that no registration names. */
const unregistered = go.defineIndex((file, role: Role) =>
  (file.isTest ? [] : file.methods(METHODS[role][0])).flatMap((method) => {
    const type = go.receiverOf(method);
    if (!isApiType(type) || !implementationOf(type, role, 'old').methods) return [];
    const isRegistered = sitesOf(type, file).some(({ kind, object }) => kind !== 'assertion' && !object.file.isTest);
    return isRegistered ? [] : [[type.id, method] as const];
  }),
);

/** The types whose old methods the program calls. */
const called = go.defineIndex((file, role: Role) =>
  (file.isTest ? [] : file.identifiers(METHODS[role][0], undefined, (offset) => !!file.qualifierAt(offset)))
    // `ValidateUpdate` often calls `ValidateCreate`, which shows nothing about who calls either.
    .filter((name) => name.call?.list('arguments').length === 0 && !isInOldMethod(name, role))
    .filter((name) => go.meaningsOf(name.parent).length === 0)
    .map((name) => {
      const type = go.typeOf(name.parent?.child('operand'));
      return [type?.isConcrete ? type.id : THROUGH_INTERFACE, name] as const;
    }),
);

function isInOldMethod({ topLevel }: go.Node, role: Role): boolean {
  const signature = METHODS[role].includes(topLevel.name ?? '') ? topLevel.signature : undefined;
  return signature !== undefined && hasShape(signature, 'old');
}

/** The names of the module's API types whose old methods nothing calls, and that no readable registration names. */
export function unregisteredTypes(from: go.File, roles: readonly Role[]): string[] {
  const ids = roles.flatMap((role) => {
    const search = go.searchAround(from, 'module', METHODS[role][0]);
    const calls = called(from, search, role);
    const declared = calls.has(THROUGH_INTERFACE) ? [] : unregistered(from, search, role).keys();
    return declared.filter((id) => !calls.has(id));
  });
  return [...new Set(ids.map((id) => id.slice(id.lastIndexOf('.') + 1)))];
}
