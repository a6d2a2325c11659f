import {
  defineRule,
  Draft,
  ownerOf,
  valueGivenTo,
  type GoFile,
  fileOf,
  fixOf,
  hitAt,
  elementOf,
  lastName,
  refersTo,
  isOneOf,
  typeOf,
} from '../../../server/src/languages/go/api';

const CORE = 'k8s.io/api/core/v1';
const SPECS = ['Spec', '.Spec', 'Template.Spec'].map((ending) => `${CORE}.PersistentVolumeClaim${ending}`);

export default defineRule({
  triggers: () => [['ResourceRequirements'], ['PersistentVolumeClaim'], [CORE]],
  *check(context) {
    // A module that does not require controller-runtime has Kubernetes' types too, and no such upgrade before it.
    if (context.module.version === undefined) return;
    const file = fileOf(context);
    for (const name of file.identifiers('Resources', (offset) => mayBeOfClaim(file, offset))) {
      const value = valueGivenTo(name);
      const type = value?.type === 'composite_literal' ? value.child('type') : undefined;
      if (!type || !refersTo(type, [`${CORE}.ResourceRequirements`]) || !isOneOf(typeOf(ownerOf(name)), SPECS))
        continue;
      const draft = new Draft().replace(lastName(type), 'VolumeResourceRequirements');
      const hasClaims = elementOf(value?.child('body'), 'Claims') !== undefined;
      yield hitAt(
        type,
        hasClaims ? 'The new type has no `Claims`.' : fixOf(context, 'Use `VolumeResourceRequirements`', draft),
      );
    }
  },
});

/** Containers have the same field, often in a long test. Going by the text saves parsing that. */
function mayBeOfClaim(file: GoFile, offset: number): boolean {
  const { text } = file;
  if (!/^[^{}]*\.ResourceRequirements\b/.test(text.slice(offset, offset + 200))) return false;
  if (file.qualifierAt(offset) !== undefined) return true;
  let brace = offset;
  for (let depth = 0; depth >= 0 && brace > 0;) {
    const character = text.charAt(--brace);
    if ('{}'.includes(character) && file.isCode(brace)) depth += character === '}' ? 1 : -1;
  }
  return text.endsWith('PersistentVolumeClaimSpec', brace);
}
