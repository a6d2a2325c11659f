import * as go from '../../../server/src/languages/go/api';
import { IMPORTS } from './library';

export const FAKE = `${IMPORTS.client}/fake`;
const BUILDER = `${FAKE}.NewClientBuilder`;
const CONSTRUCTORS = [BUILDER, `${FAKE}.NewFakeClient`, `${FAKE}.NewFakeClientWithScheme`];
const TAKE_OBJECTS = ['WithObjects', 'WithRuntimeObjects'];

export const FAKE_CLIENT_TRIGGERS = go.symbolTriggers(CONSTRUCTORS);

export interface FakeClient {
  /** The name of the constructor. */
  readonly key: go.Node;
  /** The calls on its builder, if it has one. */
  readonly calls: readonly go.ChainedCall[];
  /** The call that gives the client. Undefined if other code gets the builder. */
  readonly result: go.Node | undefined;
  /** The arguments that give it objects. */
  readonly objects: readonly go.Node[];
}

/** `mayMatter` can rule out a declaration before it is parsed. */
export function fakeClientsIn(
  file: go.File,
  mayMatter: (declaration: go.Node['topLevel']) => boolean = () => true,
): FakeClient[] {
  const isWanted = (offset: number): boolean => {
    const declaration = file.declarationAt(offset);
    return declaration !== undefined && mayMatter(declaration);
  };
  return go.referencesTo(file, CONSTRUCTORS, isWanted).flatMap((key): FakeClient[] => {
    const { call } = key;
    if (!call) return [];
    if (!go.refersTo(key, [BUILDER])) {
      const objects = call.list('arguments').slice(key.lastName.text === 'NewFakeClient' ? 0 : 1);
      return [{ key, calls: [], result: call, objects }];
    }
    const { calls, isComplete } = go.callChainFrom(call, ['Build']);
    const objects = calls.flatMap((each) => (TAKE_OBJECTS.includes(each.name.text) ? each.call.list('arguments') : []));
    const result = isComplete ? calls.find(({ name }) => name.text === 'Build')?.call : undefined;
    return [{ key, calls, result, objects }];
  });
}

export function isBuiltWith({ calls }: FakeClient, method: string): boolean {
  return calls.some(({ name }) => name.text === method);
}

/** By name, the functions of a package that call it or otherwise mention it. */
const mentioners = go.defineIndex((file) =>
  file.declarations.flatMap((declaration) => {
    const { name } = declaration;
    if (name === undefined) return [];
    return [...new Set(file.withoutComments(declaration).match(/\b\w+(?= *[(),])/g))].map(
      (word) => [word, name] as const,
    );
  }),
);

/**
 * Whether the code that builds a client may lead to a place in its package, going by the names of functions. It may if
 * it is a helper, whose client any test can take there.
 */
export function mayLeadTo({ key }: FakeClient, place: go.Node): boolean {
  const { file, topLevel } = key;
  if (topLevel.name !== undefined && !topLevel.name.startsWith('Test')) return true;
  if (go.isInSameDeclaration(place, key)) return true;
  const index = mentioners(file, go.searchAround(file, 'directory', 'func'));
  const names = new Set([place.topLevel.name ?? '']);
  for (const name of names) {
    if (file.offsetsOf(name, topLevel).length > 0) return true;
    for (const caller of index.get(name)) if (!caller.startsWith('Test')) names.add(caller);
  }
  return false;
}
