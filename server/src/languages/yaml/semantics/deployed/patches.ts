import type { FileSpan } from '../../../../engine/text/spans';
import { childAt, type LocatedNode } from '../kustomize/located';
import { targetOf } from '../kustomize/reader';
import { allOf, type Match } from '../kustomize/target';
import { changeIf, forget, idOf, rememberId, type BuiltObject, type ObjectId } from './built-object';
import { applyOperations } from './json-patch';
import { mergeInto } from './merge-patch';
import { anyOf, idsOf, isPatchTarget, isSame } from './selection';
import { isList, textAt, UNKNOWN, valueOf, type Value } from './values';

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
      if (!isList(body)) return mergeInto(object, body, options && valueOf(options));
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
  const hasName = (id: ObjectId): Match => allOf(isSame(id.kind, wanted.kind), isSame(id.name, wanted.name));
  const isMeant = (object: BuiltObject): Match =>
    allOf(
      anyOf(idsOf(object).map((id) => allOf(hasName(id), isSame(id.namespace, wanted.namespace)))),
      isSame(textAt(object.data, 'apiVersion') ?? UNKNOWN, apiVersion),
    );
  const found = anyOf(objects.map(isMeant));
  if (found === 'yes') return (object) => (isMeant(object) === 'yes' ? 'yes' : 'no');
  return found === 'maybe' ? isMeant : (object) => allOf(anyOf(idsOf(object).map(hasName)), 'maybe');
}
