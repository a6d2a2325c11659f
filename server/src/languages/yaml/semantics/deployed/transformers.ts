import { literalAt } from '../../syntax/nodes';
import { childAt, listAt, type LocatedNode } from '../kustomize/located';
import {
  changeIf,
  forget,
  isClusterScoped,
  NAME,
  NAMESPACE,
  rememberId,
  withValue,
  type BuiltObject,
} from './built-object';
import { changeFields, overlaps, readFieldSpec, type FieldSpec } from './field-specs';
import { applyPatch } from './patches';
import { applyReplacement } from './replacements';
import { matchesType } from './selection';
import type { BuildSettings, SettingsItem } from './settings';
import { asFields, fieldAt, isFields, textAt, UNKNOWN, valueOf, type Value } from './values';

type Objects = readonly BuiltObject[];
type Step = (objects: Objects) => Objects;

const LISTS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'replacements', 'transformers', 'labels'];

/** By each key of a kustomization whose result no name depends on, the lists of field specs that say where it writes. */
const OTHER_WRITERS: Readonly<Record<string, readonly string[]>> = {
  commonLabels: ['commonLabels'],
  labels: ['commonLabels', 'labels', 'templateLabels'],
  commonAnnotations: ['commonAnnotations'],
  images: ['images'],
  replicas: ['replicas'],
};

/** The built-in transformers that change nothing but the fields which their own specs name. */
const FIELD_TRANSFORMERS = /^(?:Label|Annotations|ReplicaCount|ImageTag)Transformer$/;

/** The lists of a file under `configurations` that these steps go by, apart from `nameReference`. */
export const SPEC_LISTS = ['namespace', 'namePrefix', 'nameSuffix', ...new Set(Object.values(OTHER_WRITERS).flat())];

const each =
  (change: (object: BuiltObject) => BuiltObject): Step =>
  (objects) =>
    objects.map(change);

/** Runs the steps of one kustomization, in Kustomize's order. */
export function transform(objects: Objects, settings: BuildSettings, specs: readonly FieldSpec[]): Objects {
  if (settings.hidesList(...LISTS)) return objects.map(forget);
  const patches = (key: string): Step[] =>
    settings.items(key).map((item) => patchStep(settings, item, key === 'patches'));
  const ofList = (list: string): FieldSpec[] => specs.filter((spec) => spec.list === list);
  const ifSet = (
    key: string,
    change: (object: BuiltObject, text: string, specs: FieldSpec[]) => BuiltObject,
  ): Step[] => {
    const text = settings.text(key);
    return text === undefined ? [] : [each((object) => change(object, text, ofList(key)))];
  };
  const labels = settings.items('labels');
  const otherSpecs = [
    ...Object.entries(OTHER_WRITERS).flatMap(([key, lists]) =>
      settings.values(key).length > 0 ? lists.flatMap(ofList) : [],
    ),
    ...labels.flatMap((item) => listAt(item, 'fields')).map((item) => readFieldSpec('labels', item)),
  ];
  const steps = [
    ...patches('patchesStrategicMerge'),
    ...patches('patches'),
    ...ifSet('namespace', setNamespace),
    ...ifSet('namePrefix', (object, text, own) => addAffix(object, 'prefixes', text, own)),
    ...ifSet('nameSuffix', (object, text, own) => addAffix(object, 'suffixes', text, own)),
    ...labels.flatMap((item) => childAt(item, 'pairs') ?? []).map((pairs) => addPairs('labels', pairs)),
    ...settings.values('commonLabels').map((pairs) => addPairs('labels', pairs)),
    ...settings.values('commonAnnotations').map((pairs) => addPairs('annotations', pairs)),
    ...otherSpecs.filter(({ path }) => !/^metadata\/(?:labels|annotations)$/.test(path ?? '')).map(forgetField),
    ...patches('patchesJson6902'),
    ...settings.items('replacements').flatMap((item) => replacementSteps(settings, item)),
    ...settings.items('transformers').flatMap((item) => transformerSteps(settings, item)),
  ];
  return steps.reduce((before, step) => step(before), objects);
}

function patchStep(settings: BuildSettings, item: SettingsItem, notesId: boolean): Step {
  const documents = settings.load((loader) => loader.patch(item));
  return (objects) =>
    applyPatch(objects, {
      item,
      documents,
      notesId,
      placesOf: ({ path, node: { start, end } }) => item.places ?? [{ path, start, end }],
    });
}

function replacementSteps(settings: BuildSettings, item: LocatedNode): Step[] {
  const replacements = settings.load((loader) => loader.replacements(item));
  if (!replacements?.every((at) => listAt(at, 'targets').length > 0)) return [each(forget)];
  return replacements.map((at) => (objects) => applyReplacement(objects, at));
}

/** A plugin may do anything. So may a directory of transformers, which is a build of its own. */
function transformerSteps(settings: BuildSettings, item: LocatedNode): Step[] {
  const stepsOf = (at: LocatedNode): Step[] => {
    const kind = literalAt(at.node, 'apiVersion') === 'builtin' ? (literalAt(at.node, 'kind') ?? '') : '';
    if (FIELD_TRANSFORMERS.test(kind))
      return listAt(at, 'fieldSpecs').map((spec) => forgetField(readFieldSpec(kind, spec)));
    if (kind === 'ReplacementTransformer')
      return listAt(at, 'replacements').flatMap((one) => replacementSteps(settings, one));
    if (kind === 'PatchTransformer' || kind === 'PatchJson6902Transformer')
      return [patchStep(settings, at, kind === 'PatchTransformer')];
    return [each(forget)];
  };
  return settings.load((loader) => loader.fileOrText(item))?.flatMap(stepsOf) ?? [each(forget)];
}

function forgetField(spec: FieldSpec): Step {
  return each((object) => changeFields(object, spec, () => UNKNOWN));
}

function addPairs(key: 'labels' | 'annotations', at: LocatedNode): Step {
  const pairs = valueOf(at) ?? new Map<string, Value>();
  return each((object) => {
    const old = asFields(fieldAt(object.data, 'metadata', key));
    const all = isFields(pairs) && !pairs.has(UNKNOWN) ? new Map([...old, ...pairs]) : UNKNOWN;
    return withValue(object, ['metadata', key], all);
  });
}

function setNamespace(before: BuiltObject, namespace: string, specs: readonly FieldSpec[]): BuiltObject {
  let object = rememberId(before);
  if (!isClusterScoped(object)) object = withValue(object, NAMESPACE, namespace);
  else if (textAt(object.data, 'kind') === 'Namespace') object = withValue(object, NAME, namespace);
  return specs
    .filter(({ path }) => path !== NAME.join('/') && path !== NAMESPACE.join('/'))
    .reduce((result, spec) => changeFields(result, spec, () => (overlaps(spec, specs) ? UNKNOWN : namespace)), object);
}

function addAffix(
  before: BuiltObject,
  side: 'prefixes' | 'suffixes',
  affix: string,
  specs: readonly FieldSpec[],
): BuiltObject {
  const kind = textAt(before.data, 'kind') ?? '';
  if (/^(?:CustomResourceDefinition|Namespace)$/.test(kind) || (kind === 'APIService' && isClusterScoped(before)))
    return before;
  const add = (text: Value | undefined = ''): string => {
    if (typeof text !== 'string') return UNKNOWN;
    return side === 'prefixes' ? affix + text : text + affix;
  };
  const named = withValue(
    { ...rememberId(before), [side]: [...before[side], affix] },
    NAME,
    add(fieldAt(before.data, ...NAME)),
  );
  return specs.reduce((object, spec) => {
    // Kustomize's own spec names every object's name, so a second one may or may not add the affix twice.
    if (spec.path === NAME.join('/')) return changeIf(matchesType(spec.type, object), object, forget)[0] ?? object;
    return changeFields(object, spec, (old) => (overlaps(spec, specs) ? UNKNOWN : add(old)));
  }, named);
}
