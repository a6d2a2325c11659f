import type { FileSpan } from '../../../../engine/text/spans';
import { childAt, listAt, type LocatedNode } from '../kustomize/located';
import { targetOf } from '../kustomize/reader';
import { allOf, type Criterion, type Match, type Target } from '../kustomize/target';
import { stepsOf } from '../objects/path-notations';
import { changeIf, forget, isBuiltIn, type BuiltObject } from './built-object';
import { anyOf, hasId, matchesSelectors, not } from './selection';
import {
  fieldAt,
  isCertain,
  isFields,
  isList,
  isUnknown,
  textAt,
  UNKNOWN,
  valueOf,
  withField,
  type Value,
} from './values';

const DEFAULT_PATH = 'metadata.name';

/** Copies one value to all of a replacement's targets. */
export function applyReplacement(objects: readonly BuiltObject[], at: LocatedNode): readonly BuiltObject[] {
  const result = [...objects];
  const read = sourceReader(objects, at);
  for (const target of listAt(at, 'targets')) {
    const select = childAt(target, 'select');
    const isSelected = selectorOf(
      select && targetOf(select, true),
      listAt(target, 'reject').map((one) => targetOf(one, true)),
    );
    const [paths, options] = [listAt(target, 'fieldPaths'), childAt(target, 'options')];
    const texts = paths.length > 0 ? paths.map((path) => textAt(valueOf(path)) ?? UNKNOWN) : [DEFAULT_PATH];
    const places = paths.map(({ path, node: { start, end } }): FileSpan => ({ path, start, end }));
    result.forEach((object, index) => {
      const copy = (): BuiltObject =>
        texts.reduce<BuiltObject>(
          (before, text) => write(before, text, read(result.with(index, before)), options && valueOf(options)),
          { ...object, changedBy: [...object.changedBy, ...places] },
        );
      result[index] = changeIf(isSelected(object), object, copy)[0] ?? object;
    });
  }
  return result;
}

function selectorOf(select: Target | undefined, rejects: readonly Target[]): (object: BuiltObject) => Match {
  return (object) => {
    const selected = select ? allOf(hasId(select, object), matchesSelectors(select, object)) : 'maybe';
    return selected === 'no' ? selected : allOf(selected, not(anyOf(rejects.map((one) => isRejected(one, object)))));
  };
}

function isRejected(reject: Target, object: BuiltObject): Match {
  const { labelSelector, annotationSelector, patterns, ...id } = reject;
  const [byId, byLabels] = [hasId(reject, object), matchesSelectors(reject, object)];
  if (Object.values<Criterion>(id).every((criterion) => criterion === undefined)) {
    return labelSelector === undefined && annotationSelector === undefined ? 'no' : byLabels;
  }
  // Releases of Kustomize differ on an entry that has both.
  return byId === byLabels || (labelSelector === undefined && annotationSelector === undefined) ? byId : 'maybe';
}

/** Kustomize holds on to the source's field, so a target that overwrites that field changes what later ones get. */
function sourceReader(objects: readonly BuiltObject[], at: LocatedNode): (now: readonly BuiltObject[]) => Value {
  const source = childAt(at, 'source');
  if (!source) return () => textAt(valueOf(at), 'sourceValue') ?? UNKNOWN;
  const [target, settings] = [targetOf(source, false), valueOf(source)];
  // Kustomize fails if two objects match, so one that certainly does is the only one.
  const [only, ...others] = objects.flatMap((object, index) =>
    hasId(target, object) === 'yes' && !object.mayBeDeleted ? [index] : [],
  );
  if (only === undefined || others.length > 0) return () => UNKNOWN;
  const path = childAt(source, 'fieldPath');
  const read = (now: readonly BuiltObject[]): Value =>
    lookUp(now[only], textAt(path && valueOf(path)) ?? DEFAULT_PATH) ?? UNKNOWN;
  const delimiter = textAt(settings, 'options', 'delimiter');
  if (delimiter === undefined) return read;
  const whole = read(objects);
  const parts = typeof whole === 'string' && !isUnknown(whole + delimiter) ? whole.split(delimiter) : [];
  return () => parts[indexOf(fieldAt(settings, 'options'))] ?? UNKNOWN;
}

function indexOf(options: Value | undefined): number {
  return Number(textAt(options, 'index') ?? 0);
}

function lookUp(object: BuiltObject | undefined, path: string): Value | undefined {
  // Kustomize changes images, and the other fields of built-in kinds, by rules of its own that are not followed here.
  if (!object || !isCertain(path) || /\bimage$/.test(path)) return undefined;
  if (isBuiltIn(object) && !/^(?:metadata|data|stringData)\./.test(path)) return undefined;
  return stepsOf(path, 'dotted').reduce((outer: Value | undefined, { key, pickedBy, start, end }) => {
    const word = path.slice(start, end);
    if (!isList(outer)) return key === undefined ? undefined : fieldAt(outer, key);
    if (pickedBy === undefined) return outer[Number(word)];
    const wanted = word.slice(pickedBy.length + 2, -1);
    const item = outer.find((one) => textAt(one, pickedBy) === wanted || isUnknown(textAt(one, pickedBy)));
    return textAt(item, pickedBy) === wanted ? item : undefined;
  }, object.data);
}

function write(object: BuiltObject, path: string, value: Value, options: Value | undefined): BuiltObject {
  // Kustomize keeps its notes on an object in annotations, so they go with them.
  if (!isCertain(path) || /^metadata(?:\.annotations)?$/.test(path)) return forget(object);
  const steps = stepsOf(path, 'dotted').map(({ key }) => key);
  const item = steps.indexOf(undefined);
  const keys = steps.slice(0, item === -1 ? undefined : item).flatMap((key) => key ?? []);
  if (keys.length === 0) return forget(object);
  // No name lies in a list, so a list that is written to is simply no longer known.
  const written = item === -1 ? replaced(fieldAt(object.data, ...keys), value, options) : UNKNOWN;
  return { ...object, data: withField(object.data, keys, written) };
}

function replaced(old: Value | undefined, value: Value, options: Value | undefined): Value {
  // A field that is missing makes Kustomize fail, or in older releases is passed over.
  if (old === null || (old === undefined && textAt(options, 'create') !== 'true')) return UNKNOWN;
  const delimiter = textAt(options, 'delimiter');
  if (delimiter === undefined) return typeof old === 'string' && (isFields(value) || isList(value)) ? UNKNOWN : value;
  const [text = '', index] = [old, indexOf(options)];
  if (typeof text !== 'string' || typeof value !== 'string' || isUnknown(text + delimiter) || Number.isNaN(index))
    return UNKNOWN;
  const parts = text.split(delimiter);
  return parts.toSpliced(Math.max(index, 0), index < 0 ? 0 : 1, value).join(delimiter);
}
