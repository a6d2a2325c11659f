import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';
import { ROOT } from './library';

const RESOURCE_LOCK = 'k8s.io/client-go/tools/leaderelection/resourcelock';
const CONSTRUCTORS = [`${RESOURCE_LOCK}.New`, `${RESOURCE_LOCK}.NewFromKubeconfig`];
const OPTIONS = [`${ROOT}.Options`, `${ROOT}/pkg/manager.Options`, `${ROOT}/pkg/leaderelection.Options`];
const FIELD = 'LeaderElectionResourceLock';

/** A type of leader election lock that client-go refuses, given as a string. */
export default go.defineRule({
  stillCompiles: true,
  schema: z.strictObject({ locks: z.array(z.string()), risk: z.string() }),
  triggers: () => [
    [FIELD, 'resourcelock'],
    [ROOT, RESOURCE_LOCK],
  ],
  *check({ file }, { locks, risk }) {
    for (const lock of locksIn(file)) {
      const values = go.originsOf(lock).flatMap(({ value }) => value ?? []);
      const removed = values.filter((value) => locks.includes(go.literalString(value) ?? ''));
      const [first] = removed;
      if (!first) continue;
      const edits = new go.Edits();
      for (const value of removed) edits.replace(value, '"leases"');
      const isHere = first.file.path === file.path;
      const source = isHere ? '' : ` from \`${go.nameOf(first.file.path)}\``;
      yield {
        at: isHere ? first : lock,
        message: `client-go refuses the \`${go.literalString(first)}\` lock${source}, so leader election cannot be set up.`,
        fix: { title: 'Use the `leases` lock', risk, edits, validFrom: 'any' },
      };
    }
  },
});

/** The expressions that give the type of a lock that may be built. */
function locksIn(file: go.File): go.Node[] {
  const fields = file.identifiers(FIELD).filter((name) => go.typeOf(go.ownerOf(name))?.isOneOf(OPTIONS));
  return [
    ...fields.filter(mayElect).map(go.valueGivenTo),
    ...go.referencesTo(file, CONSTRUCTORS).map(({ call }) => call?.list('arguments')[0]),
  ].flatMap((lock) => lock ?? []);
}

/** Options that go straight to a function are complete, so they show whether leader election is off. */
function mayElect(name: go.Node): boolean {
  const body = go.ownerOf(name);
  if (body?.type !== 'literal_value' || !body.parent?.passedTo) return true;
  return (body.valueAt('LeaderElection')?.text ?? 'false') !== 'false';
}
