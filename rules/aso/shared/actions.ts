import {
  unlessSkipped,
  type Actions,
  insertBelow,
  replaceValue,
  writeEntry,
  type Style,
  CannotEdit,
  commentsIn,
  isOpen,
  removeEntry,
  type Change,
  toFix,
  type Draft,
  contentsOf,
  type KubernetesObject,
  sitesAt,
  streamOf,
  literalAt,
  occurrences,
  type Entry,
  writeScalar,
} from '../../../server/src/languages/yaml/api';
import { GROUP_SUFFIX, groupOf, POLICY } from './resources';

/** Adds or removes the `skip` annotation on the object at the cursor. */
const actions: Actions = (project, file, offset) => {
  if (!/\.(?:ya?ml|tpl|json)$/i.test(file.path) || !file.text.includes(GROUP_SUFFIX)) return [];
  const document = project
    .get(streamOf, file.path)
    .documents.find(({ start, end }) => start <= offset && offset <= end);
  const object = (
    document?.text.includes(GROUP_SUFFIX) ? unlessSkipped(() => contentsOf(document)) : undefined
  )?.objects.findLast(
    (candidate) => groupOf(candidate) !== undefined && candidate.root.start <= offset && offset <= candidate.root.end,
  );
  const draft = object && !object.document.tree.problem ? draftFor(object) : undefined;
  try {
    return draft ? [toFix(file.path, draft)] : [];
  } catch (error) {
    if (error instanceof CannotEdit) return [];
    throw error;
  }
};

export default actions;

function draftFor(object: KubernetesObject): Draft | undefined {
  const { document } = object;
  const entryAt = (...path: string[]): Entry | undefined => sitesAt(object, path)[0]?.entry;
  const [metadata, annotations] = [entryAt('metadata'), entryAt('metadata', 'annotations')];
  const policy = entryAt('metadata', 'annotations', POLICY);
  const holder = annotations ?? metadata;
  if (!holder || holder.value.type === 'alias' || occurrences(policy?.mapping ?? holder.value) > 1) return undefined;

  if (policy && literalAt(policy.value) === 'skip') {
    const alone = policy.mapping.entries.length === 1 && !isOpen(document, policy.mapping);
    const whole =
      alone && policy.mapping === holder.value && commentsIn(document, holder.start, policy.start).length === 0;
    const change = (): Change => removeEntry(document, whole ? holder : policy);
    return { title: 'Remove the `skip` reconcile policy', safety: 'review', change };
  }
  // Pausing is a step of this migration, so it is not pressed on manifests that are past it.
  if (!object.apiVersions.some(({ version }) => /^v1(?:alpha1api|beta)/.test(version))) return undefined;
  const skip = writeScalar('skip', document.stream.json ? '"' : '');
  if (policy) {
    const title = `Change the reconcile policy from \`${document.source(policy.value)}\` to \`skip\``;
    return { title, safety: 'review', change: () => ({ edits: [replaceValue(policy.value, skip)] }) };
  }
  // A template that writes more of the metadata may write annotations of its own.
  if (!annotations && holder.value.type === 'mapping' && isOpen(document, holder.value)) return undefined;
  const write = (style: Style): string[] =>
    annotations ? writeEntry(style, POLICY, skip) : writeEntry(style, 'annotations', { [POLICY]: skip });
  return {
    title: 'Add the `skip` reconcile policy',
    safety: 'review',
    change: () => ({ edits: [insertBelow(document, holder, write)] }),
  };
}
