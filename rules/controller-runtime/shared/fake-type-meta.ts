import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';
import { FAKE, fakeClientsIn, mayLeadTo, type FakeClient } from './fake-clients';
import { ANY_KIND, ROOT } from './library';

const READS = ['GetObjectKind', 'GroupVersionKind', 'Kind', 'APIVersion'];

/** A read of an object's kind after `Get`, in code that a test may reach with the fake client. */
export default go.defineRule({
  schema: z.strictObject({ testSetsKind: z.boolean() }),
  triggers: () => [READS, ['Get'], [ROOT]],
  *check({ file }, { testSetsKind }) {
    const tests = go.filesHolding(file, 'directory', FAKE).items;
    const reads = tests.length > 0 ? file.identifiers('Get').flatMap(readsAfter) : [];
    if (reads.length === 0) return;
    const fakes = tests.flatMap((test) => fakeClientsIn(test)).filter((fake) => setsKind(fake) === testSetsKind);
    for (const at of new Set(reads)) if (fakes.some((fake) => mayLeadTo(fake, at))) yield { at };
  },
});

/** From the `Get` of `Get(ctx, key, object)` to the first such read of a typed object, unless the kind is set first. */
function readsAfter({ call }: go.Node): go.Node[] {
  const argument = call?.list('arguments')[2];
  const object = argument?.child('operand') ?? argument;
  if (!call || object?.type !== 'identifier') return [];
  const type = go.dynamicTypeOf(object);
  if (type?.via !== '' || ANY_KIND.test(type.name)) return [];
  const names = go.usesOf(object).flatMap((use) => (use.start > call.end && use.selectedName) || []);
  const first = names.find(({ text }) => [...READS, 'TypeMeta', 'SetGroupVersionKind'].includes(text));
  const isSet = first && (go.isTarget(first.withQualifier) || first.call?.selectedName?.text === 'SetGroupVersionKind');
  return first && READS.includes(first.text) && !isSet ? [first] : [];
}

function setsKind({ key: { file, topLevel } }: FakeClient): boolean {
  return file.offsetsOf('TypeMeta', topLevel).length > 0;
}
