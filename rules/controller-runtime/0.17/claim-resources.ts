import * as go from '../../../server/src/languages/go/api';

const CORE = 'k8s.io/api/core/v1';
const OLD_TYPE = [`${CORE}.ResourceRequirements`];
const SPECS = ['Spec', '.Spec', 'Template.Spec'].map((ending) => `${CORE}.PersistentVolumeClaim${ending}`);

export default go.defineRule({
  triggers: () => [...go.symbolTriggers(OLD_TYPE), ['PersistentVolumeClaim']],
  *check({ file, stage }) {
    // A module that does not require controller-runtime has Kubernetes' types too, and no such upgrade before it.
    if (stage === 'unknown') return;
    for (const name of file.identifiers('Resources', undefined, (offset) => /[:=]/.test(file.tokenAfterName(offset)))) {
      const value = go.valueGivenTo(name);
      const at = value?.type === 'composite_literal' ? value.child('type') : undefined;
      if (!at || !go.refersTo(at, OLD_TYPE) || !go.typeOf(go.ownerOf(name))?.isOneOf(SPECS)) continue;
      const edits = new go.Edits().replace(at.lastName, 'VolumeResourceRequirements');
      if (value?.literalBody?.valueAt('Claims')) yield { at, noFix: 'The new type has no `Claims`.' };
      else yield { at, fix: { title: 'Use `VolumeResourceRequirements`', edits } };
    }
  },
});
