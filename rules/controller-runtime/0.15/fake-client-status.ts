import * as go from '../../../server/src/languages/go/api';
import { FAKE_CLIENT_TRIGGERS, fakeClientsIn, isBuiltWith, mayLeadTo, type FakeClient } from '../shared/fake-clients';
import { ownStatusWrites, statusWriteAt } from '../shared/status-writes';

/** A builder with one of these is written for 0.15 or later. */
const NEW_METHODS = ['WithStatusSubresource', 'WithInterceptorFuncs'];

export default go.defineRule({
  stillCompiles: true,
  triggers: () => FAKE_CLIENT_TRIGGERS,
  *check({ file, wantsSilentHits }) {
    const wantsAll = wantsSilentHits?.() ?? true;
    for (const fake of fakeClientsIn(file, (declaration) => wantsAll || statusCallsIn(file, declaration).length > 0)) {
      if (!fake.result || NEW_METHODS.some((method) => isBuiltWith(fake, method))) continue;
      const own = ownStatusWrites(fake).filter(({ type }) => isCustomResource(type));
      const isSilent = own.length === 0;
      if (isSilent && !wantsAll) continue;
      const types = distinct([...own.map(({ type }) => type), ...typesAtRisk(fake)]);
      if (types.length === 0) continue;
      const names = types.map(({ name }) => `\`${name}\``).join(' or ');
      const message = `Since controller-runtime 0.15, this client answers a write to the status of ${names} with "not found", unless it is built with \`WithStatusSubresource\`.`;
      yield { at: fake.key, message, isSilent, ...declareStatus(fake, types) };
    }
  },
});

function distinct(types: readonly go.Type[]): go.Type[] {
  return [...new Map(types.map((type) => [type.id, type])).values()];
}

/** The fake client knows which of Kubernetes' own types have a status. */
function isCustomResource({ pointer, via, package: path }: go.Type): boolean {
  return pointer && via === '' && path !== '' && !path.startsWith('k8s.io/');
}

/** Most uses of the word are of the field, and those need not be parsed. */
function statusCallsIn(file: go.File, declaration?: go.Node['topLevel']): number[] {
  return file.offsetsOf('Status', declaration).filter((offset) => file.tokenAfterName(offset) === '(');
}

const writesByType = go.defineIndex((file) =>
  statusCallsIn(file)
    .flatMap((offset) => file.nodeAt(offset) ?? [])
    .flatMap((name) => statusWriteAt(name) ?? [])
    .filter(({ type }) => isCustomResource(type))
    .map((write) => [write.type.id, write] as const),
);

/** The types that the client may come to hold, and whose status the code under test may write. */
function typesAtRisk(fake: FakeClient): go.Type[] {
  const { key, objects } = fake;
  const index = writesByType(key.file, go.searchAround(key.file, 'directory', 'Status'));
  const written = index.keys().flatMap((id) => index.get(id).find(({ call }) => mayLeadTo(fake, call))?.type ?? []);
  if (written.length === 0) return [];
  const given = objects.flatMap((object) => {
    const type = go.typeOf(object);
    return type?.pointer ? [type] : go.originsOf(object).map(({ value }) => go.typeOf(value));
  });
  const mayHoldOthers = given.length === 0 || given.some((type) => type?.via !== '');
  const isNamedNearby = ({ name }: go.Type): boolean => key.file.offsetsOf(name, key.topLevel).length > 0;
  return written.filter((type) => given.some((each) => each?.id === type.id) || (mayHoldOthers && isNamedNearby(type)));
}

function declareStatus({ key, calls }: FakeClient, types: readonly go.Type[]): go.Remedy {
  const last = calls[calls.findIndex(({ name }) => name.text === 'Build') - 1]?.call ?? key.call;
  if (calls.length === 0 || !last) return { noFix: 'Build the client with `NewClientBuilder`.' };
  const { file } = key;
  const edits = new go.Edits();
  const qualifier = (path: string): string => (path === go.packageOf(file) ? '' : edits.qualifierFor(path, file));
  const objects = types.map((type) => `&${qualifier(type.package)}${type.name}{}`);
  // The last call before `Build` may be in a branch.
  const after = last.selectedName?.text === 'Build' ? last : (key.call ?? last);
  edits.extendChain(after, [`WithStatusSubresource(${objects.join(', ')})`]);
  const risk = 'a plain `Update` will leave the status alone, as in a cluster';
  return { fix: { title: 'Add `WithStatusSubresource`', risk, edits } };
}
