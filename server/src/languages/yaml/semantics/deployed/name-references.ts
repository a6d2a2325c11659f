import { isDeepStrictEqual } from 'node:util';
import { allOf, type Match, type Target } from '../kustomize/target';
import { idOf, isClusterScoped, NAME, NAMESPACE, type BuiltObject } from './built-object';
import { changeFields, overlaps, type FieldSpec } from './field-specs';
import { anyOf, isSame, matchesType } from './selection';
import { eitherOf, fieldAt, isFields, isList, textAt, UNKNOWN, withField, type Value } from './values';

/** The last step of a build: a field that `nameReference` names follows the object that it refers to. */
export function followRenames(objects: readonly BuiltObject[], all: readonly FieldSpec[]): readonly BuiltObject[] {
  const specs = all.filter(({ refersTo }) => refersTo);
  if (specs.length === 0) return objects;
  const doubtful = new Set(specs.filter((spec) => overlaps(spec, specs)));
  const renamed = objects.filter(({ earlierIds }) => earlierIds.length > 0);
  return objects.map((referrer) => {
    const follow = (object: BuiltObject, spec: FieldSpec): BuiltObject =>
      changeFields(object, { ...spec, create: false }, (old = null) => {
        const followed = updated(old, (name) => referralOf(name, spec.refersTo ?? spec.type, referrer, renamed));
        return doubtful.has(spec) ? eitherOf(old, followed) : followed;
      });
    // Kustomize sorts the specs in an order of its own, which matters only if two of them change one field.
    return {
      ...referrer,
      data: eitherOf(specs.reduce(follow, referrer).data, specs.reduceRight(follow, referrer).data),
    };
  });
}

/** The data of the object that a name refers to, or undefined for none. */
type Lookup = (name: string) => Value | undefined;

/** A reference is a name, a mapping with a name, or a list of those. */
function updated(reference: Value, lookUp: Lookup): Value {
  if (reference === null) return reference;
  if (isList(reference)) return reference.map((item) => updated(item, lookUp));
  if (!isFields(reference)) return textAt(lookUp(reference), ...NAME) ?? reference;
  const name = textAt(reference, 'name');
  const referral = name === undefined ? undefined : lookUp(name);
  if (referral === undefined) return reference;
  // A namespace in the reference narrows the search in ways that are not followed here.
  const newName = fieldAt(reference, 'namespace') === undefined ? textAt(referral, ...NAME) : UNKNOWN;
  return withField(withField(reference, ['name'], newName), ['namespace'], textAt(referral, ...NAMESPACE));
}

function referralOf(
  name: string,
  type: Target,
  referrer: BuiltObject,
  objects: readonly BuiltObject[],
): Value | undefined {
  const isReferral = (object: BuiltObject): Match => {
    const named = anyOf(object.earlierIds.map((id) => isSame(id.name, name)));
    if (named === 'no') return named;
    return allOf(
      named,
      anyOf(object.earlierIds.map(({ kind }) => matchesType(type, object, kind))),
      isClusterScoped(object) || isClusterScoped(referrer)
        ? 'yes'
        : isSame(idOf(object).namespace, idOf(referrer).namespace),
      object.mayBeDeleted ? 'maybe' : 'yes',
    );
  };
  let candidates = objects.filter((object) => isReferral(object) !== 'no');
  if (candidates.some((object) => isReferral(object) === 'maybe')) return UNKNOWN;
  // A base that is included twice is told apart by the prefixes and suffixes that each copy got.
  for (const mayBeEmpty of [true, false]) {
    if (candidates.length > 1) candidates = candidates.filter((object) => hasSameAffixes(object, referrer, mayBeEmpty));
  }
  return candidates.length > 1 ? UNKNOWN : candidates[0]?.data;
}

function hasSameAffixes(a: BuiltObject, b: BuiltObject, mayBeEmpty: boolean): boolean {
  return (['prefixes', 'suffixes'] as const).every((key) => {
    const shared = Math.min(a[key].length, b[key].length);
    if (shared === 0) return mayBeEmpty || a[key].length === b[key].length;
    return isDeepStrictEqual(a[key].slice(-shared), b[key].slice(-shared));
  });
}
