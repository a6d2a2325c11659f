import * as go from '../../../server/src/languages/go/api';

const CORE = 'k8s.io/api/core/v1';
const APPLY = 'k8s.io/client-go/applyconfigurations/core/v1';
const OLD_NAMES = [
  `${CORE}.ResourceRequirements`,
  `${APPLY}.ResourceRequirements`,
  `${APPLY}.ResourceRequirementsApplyConfiguration`,
];
const OLD_TYPES = [
  `${CORE}.ResourceRequirements`,
  `${APPLY}.ResourceRequirements()...`,
  `${APPLY}.ResourceRequirementsApplyConfiguration...`,
];
/** The dependency's `members` give these as the types of a claim's `Resources`. */
const NEW_TYPES = [`${CORE}.VolumeResourceRequirements`, `${APPLY}.VolumeResourceRequirementsApplyConfiguration`];
const SPECS = [`${CORE}.PersistentVolumeClaimSpec`, `${APPLY}.PersistentVolumeClaimSpecApplyConfiguration`];
const SPEC_BUILDERS = [
  `${APPLY}.PersistentVolumeClaimSpec()...`,
  `${APPLY}.PersistentVolumeClaimSpecApplyConfiguration...`,
];

const NO_CLAIMS = { noFix: 'The new type has no `Claims`.' };
const GENERATED = { noFix: 'Name the new type. If this code is generated, generate it again after the bump.' };

export default go.defineRule({
  triggers: () => [['ResourceRequirements', 'VolumeClaim'], ['Resources']],
  *check({ file }) {
    const fields = go.fieldUses(file, SPECS, ['Resources']);
    for (const value of [...fields.flatMap((name) => go.valueGivenTo(name) ?? []), ...passedToBuilders(file)]) {
      if (value.child('function')?.text !== 'new' && go.typeOf(value)?.isOneOf(OLD_TYPES)) yield conversionOf(value);
    }
    // Generated code copies through a pointer to the field, as in `*out = new(T)`.
    for (const at of go.referencesTo(file, OLD_NAMES, (offset) => isArgumentOfNew(file, offset))) {
      const call = at.passedTo?.parent;
      if (call && go.expectedTypeOf(call)?.isOneOf(NEW_TYPES)) yield { at, ...GENERATED };
    }
    for (const at of fields.filter(({ role }) => role === 'field')) {
      const selector = at.withQualifier;
      if (selector.selectedName?.text === 'Claims') yield { at, ...NO_CLAIMS };
      else if (go.expectedTypeOf(selector.as('operand', 'unary_expression') ?? selector)?.isOneOf(OLD_TYPES)) {
        yield { at, noFix: 'Change the type of what takes this value, or copy `Limits` and `Requests` into it.' };
      }
    }
  },
});

function passedToBuilders(file: go.File): go.Node[] {
  return file
    .identifiers('WithResources')
    .filter((name) => go.typeOf(go.ownerOf(name))?.isOneOf(SPEC_BUILDERS))
    .flatMap((name) => name.call?.list('arguments') ?? []);
}

function isArgumentOfNew(file: go.File, offset: number): boolean {
  const bracket = file.tokenBefore(file.qualifierAt(offset)?.start ?? offset);
  return file.tokenBefore(bracket.start).text === 'new';
}

function conversionOf(value: go.Node): go.Hit {
  const at = typeWrittenIn(value);
  if (!at) return copyOf(value);
  const hasClaims = ['Claims', 'WithClaims'].some((word) => value.file.offsetsOf(word, value).length > 0);
  if (hasClaims) return { at, ...NO_CLAIMS };
  const name = `Volume${at.lastName.text}`;
  return { at, fix: { title: `Use \`${name}\``, edits: new go.Edits().replace(at.lastName, name) } };
}

/** The old type or constructor, where a value is made on the spot: `&T{…}` or `T().WithLimits(…)`. */
function typeWrittenIn(value: go.Node | undefined): go.Node | undefined {
  if (!value || go.refersTo(value, OLD_NAMES)) return value;
  if (value.literalBody) return typeWrittenIn(value.literalBody.parent?.child('type'));
  const callee = value.child('function');
  return go.refersTo(callee, OLD_NAMES) ? callee : typeWrittenIn(callee?.child('operand'));
}

/** A value from elsewhere may be a container's too, or a field of a custom resource, so its own type has to stay. */
function copyOf(at: go.Node): go.Hit {
  const isPlain = ['identifier', 'selector_expression'].includes(at.type) && !go.hasEffects(at);
  if (!isPlain || !go.typeOf(at)?.isOneOf([`${CORE}.ResourceRequirements`])) {
    return { at: at.child('function') ?? at, noFix: 'Give the value the new type where it is made.' };
  }
  const edits = new go.Edits();
  const type = edits.withImports('corev1.VolumeResourceRequirements', { corev1: CORE }, at);
  const source = at.file.withoutLayout(at);
  edits.replace(at, `${type}{Limits: ${source}.Limits, Requests: ${source}.Requests}`);
  return { at, fix: { title: 'Copy the limits and requests', edits, risk: 'any `Claims` of the value are left out' } };
}
