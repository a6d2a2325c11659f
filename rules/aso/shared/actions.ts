import {
  buildFix,
  commentsIn,
  finishFix,
  insertBelow,
  isOpen,
  literalAt,
  occurrences,
  removeEntry,
  replaceValue,
  sitesAt,
  writeEntry,
  writeScalar,
  type Actions,
  type KubernetesObject,
  type PendingFix,
} from '../../../server/src/languages/yaml/api';
import { asoObjectsIn, POLICY } from './resources';

/** Adds or removes the `skip` annotation on the object at the cursor. */
const actions: Actions = (project, file, offset) => {
  const objects = asoObjectsIn(project, file.path, offset);
  const object = objects.findLast(({ root }) => root.start <= offset && offset <= root.end);
  const pending = object && !object.document.tree.problem ? policyFix(object) : undefined;
  const fix = pending && object && buildFix(file.path, object.document.stream, pending).fix;
  return fix ? [finishFix(fix)] : [];
};

export default actions;

function policyFix(object: KubernetesObject): PendingFix | undefined {
  const { document } = object;
  const annotations = sitesAt(object, ['metadata', 'annotations'])[0]?.entry;
  const policy = sitesAt(object, ['metadata', 'annotations', POLICY])[0]?.entry;
  const holder = annotations ?? sitesAt(object, ['metadata'])[0]?.entry;
  if (!holder || holder.value.type === 'alias' || occurrences(policy?.mapping ?? holder.value) > 1) return undefined;

  if (policy && literalAt(policy.value) === 'skip') {
    const alone = policy.mapping.entries.length === 1 && !isOpen(document, policy.mapping);
    const whole =
      alone && policy.mapping === holder.value && commentsIn(document, holder.start, policy.start).length === 0;
    const change: PendingFix['change'] = () => removeEntry(document, whole ? holder : policy);
    return { title: 'Remove the `skip` reconcile policy', safety: 'review', change };
  }
  // Only the migration from these old versions needs the annotation, so it is not offered on newer ones.
  if (!object.apiVersions.some(({ version }) => /^v1(?:alpha1api|beta)/.test(version))) return undefined;
  const skip = writeScalar('skip', document.stream.json ? '"' : '');
  if (policy) {
    const title = `Change the reconcile policy from \`${document.source(policy.value)}\` to \`skip\``;
    return { title, safety: 'review', change: () => ({ edits: [replaceValue(policy.value, skip)] }) };
  }
  // A template that writes more of the metadata may write annotations of its own.
  if (!annotations && holder.value.type === 'mapping' && isOpen(document, holder.value)) return undefined;
  const [key, content] = annotations ? [POLICY, skip] : ['annotations', { [POLICY]: skip }];
  return {
    title: 'Add the `skip` reconcile policy',
    safety: 'review',
    change: () => ({ edits: [insertBelow(document, holder, (style) => writeEntry(style, key, content))] }),
  };
}
