import { forget, NAME, NAMESPACE, rememberId, withValue, type BuiltObject } from './built-object';
import { asFields, fieldAt, isFields, isList, textAt, UNKNOWN, withField, type Value } from './values';

const DIRECTIVE = '$patch';

/** The fields that a merge patch leaves as they are, unless the option beside one allows a change. */
const KEPT: readonly (readonly [keys: readonly string[], option?: string])[] = [
  [['apiVersion']],
  [NAMESPACE],
  [NAME, 'allowNameChange'],
  [['kind'], 'allowKindChange'],
];

/** Applies a strategic merge patch. Undefined if that deletes the object. */
export function mergeInto(object: BuiltObject, patch: Value, options: Value | undefined): BuiltObject | undefined {
  if (fieldAt(patch, DIRECTIVE) === 'delete') return undefined;
  const allowed = KEPT.map(([, option]) => (option && textAt(options, option)) ?? 'false');
  const isReadable = fieldAt(patch, UNKNOWN) === undefined && allowed.every((text) => /^(?:true|false)$/.test(text));
  if (!isReadable || !isFields(patch) || dropsAnnotations(patch)) return forget(object);

  const noted = allowed.includes('true') ? rememberId(object) : object;
  return KEPT.filter((_, index) => allowed[index] === 'false').reduce<BuiltObject>(
    (result, [keys]) => withValue(result, keys, fieldAt(object.data, ...keys)),
    { ...noted, data: merge(object.data, patch) ?? UNKNOWN },
  );
}

/** Kustomize keeps an object's earlier ids in annotations, so they are lost when all annotations are. */
function dropsAnnotations(patch: Value): boolean {
  return [patch, fieldAt(patch, 'metadata'), fieldAt(patch, 'metadata', 'annotations')].some(
    (level) => level === null || hasDirective(level),
  );
}

function hasDirective(value: Value | undefined): boolean {
  return isFields(value) && value.has(DIRECTIVE);
}

/** Without a schema, as for every custom resource, a list takes the place of the old one. Undefined deletes. */
function merge(base: Value | undefined, patch: Value): Value | undefined {
  if (isList(patch)) return patch.some(hasDirective) ? UNKNOWN : patch;
  if (!isFields(patch)) return patch ?? undefined;
  const directive = patch.get(DIRECTIVE) ?? 'merge';
  if (directive === 'delete') return undefined;
  // Keys that are not written in the patch may override any that the object has.
  const kept = directive === 'merge' && !patch.has(UNKNOWN) ? base : UNKNOWN;
  let merged = asFields(directive === 'replace' ? undefined : kept);
  for (const [key, value] of patch) {
    if (key !== DIRECTIVE) merged = withField(merged, [key], merge(fieldAt(merged, key), value));
  }
  return merged;
}
