import type { FileSpan } from '../../../../engine/text/spans';
import { childAt, type LocatedNode } from '../kustomize/located';
import { targetOf } from '../kustomize/reader';
import { allOf, type Match } from '../kustomize/target';
import { changeIf, forget, idOf, NAME, NAMESPACE, rememberId, withValue, type BuiltObject } from './built-object';
import { applyOperations } from './json-patch';
import { anyOf, idsOf, isPatchTarget, isSame } from './selection';
import { fieldAt, isFields, isList, textAt, UNKNOWN, valueOf, withField, type Value } from './values';

const DIRECTIVE = '$patch';

export interface Patch {
  /** The item of the list, which may have a target and options. */
  readonly item: LocatedNode;
  /** Undefined if they cannot be read. */
  readonly documents: readonly LocatedNode[] | undefined;
  /** The places whose findings are those of the objects that one of its documents changes. */
  readonly placesOf: (document: LocatedNode) => readonly FileSpan[];
  /** The older list of JSON patches does not note an object's id before it changes it. */
  readonly notesId: boolean;
}

export function applyPatch(objects: readonly BuiltObject[], patch: Patch): readonly BuiltObject[] {
  const { item, documents, placesOf, notesId } = patch;
  const written = childAt(item, 'target');
  const target = written && targetOf(written, true);
  const selects = (object: BuiltObject): Match => (target ? isPatchTarget(target, object) : 'maybe');
  if (!documents || (written && written.node.type !== 'mapping')) {
    return objects.map((object) => (selects(object) === 'no' ? object : forget(object)));
  }

  const options = childAt(item, 'options');
  return documents.reduce((before, document) => {
    const body = valueOf(document);
    const change = (selected: BuiltObject): BuiltObject | undefined => {
      const object = { ...selected, changedBy: [...selected.changedBy, ...placesOf(document)] };
      if (!isList(body)) return mergeInto(object, body, options && valueOf(options), target !== undefined);
      const data = applyOperations(object.data, body);
      return data === undefined ? forget(object) : { ...(notesId ? rememberId(object) : object), data };
    };
    const answerFor = target || isList(body) ? selects : namedBy(body, before);
    return before.flatMap((object) => changeIf(answerFor(object), object, change));
  }, objects);
}

/**
 * A merge patch without a target is for the one object that has or had its id. Kustomize fails if there is none, unless
 * it is in a remote base. An older release may have taken a namesake, so that one is no longer certain.
 */
function namedBy(patch: Value, objects: readonly BuiltObject[]): (object: BuiltObject) => Match {
  const wanted = idOf({ data: patch });
  const apiVersion = textAt(patch, 'apiVersion') ?? UNKNOWN;
  const answerFor = (object: BuiltObject, isExact: boolean): Match => {
    const answers = idsOf(object).map(({ kind, name, namespace }) =>
      allOf(
        isSame(kind, wanted.kind),
        isSame(name, wanted.name),
        isExact ? isSame(namespace, wanted.namespace) : 'maybe',
      ),
    );
    return allOf(anyOf(answers), isExact ? isSame(textAt(object.data, 'apiVersion') ?? UNKNOWN, apiVersion) : 'maybe');
  };
  const found = anyOf(objects.map((object) => answerFor(object, true)));
  return (object) => (found === 'yes' && answerFor(object, true) !== 'yes' ? 'no' : answerFor(object, found !== 'no'));
}

/** A merge patch keeps the API version and the namespace, and the name and the kind unless its options allow a change. */
function mergeInto(
  object: BuiltObject,
  patch: Value,
  options: Value | undefined,
  hasTarget: boolean,
): BuiltObject | undefined {
  if (fieldAt(patch, DIRECTIVE) === 'delete') return undefined;
  const [name, kind] = ['allowNameChange', 'allowKindChange'].map((option) => textAt(options, option) ?? 'false');
  // Kustomize keeps its notes on an object in annotations, so they are lost when all annotations are.
  const losesNotes = [[], ['metadata'], ['metadata', 'annotations']].some(
    (keys) =>
      fieldAt(patch, ...keys) === null || (isFields(fieldAt(patch, ...keys)) && hasDirective(fieldAt(patch, ...keys))),
  );
  const isPlain = [name, kind].every((option) => option === 'true' || option === 'false');
  if (losesNotes || !isPlain || !isFields(patch) || patch.has(UNKNOWN)) return forget(object);

  const kept = [
    NAMESPACE,
    ...(hasTarget ? [['apiVersion']] : []),
    ...(name === 'true' ? [] : [NAME]),
    ...(kind === 'true' ? [] : [['kind']]),
  ];
  const merged = {
    ...(name === 'true' || kind === 'true' ? rememberId(object) : object),
    data: merge(object.data, patch) ?? UNKNOWN,
  };
  return kept.reduce<BuiltObject>((result, keys) => withValue(result, keys, fieldAt(object.data, ...keys)), merged);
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
  const start = directive === 'replace' ? undefined : directive === 'merge' && !patch.has(UNKNOWN) ? base : UNKNOWN;
  let merged = withField(start, [], undefined);
  for (const [key, value] of patch) {
    if (key !== DIRECTIVE) merged = withField(merged, [key], merge(fieldAt(merged, key), value));
  }
  return merged;
}
