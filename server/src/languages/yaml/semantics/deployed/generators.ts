import { childAt, listAt, type LocatedNode } from '../kustomize/located';
import { allOf, type Match } from '../kustomize/target';
import { changeIf, idOf, newObject, rememberId, withValue, type BuiltObject } from './built-object';
import { anyOf, idsOf, isSame } from './selection';
import { textIn, type BuildSettings } from './settings';
import { asFields, fieldAt, isCertain, UNKNOWN, type Fields, type Value } from './values';

/** The annotation by which Kustomize notes that a name is to get a hash of the object's content. */
const NEEDS_HASH = ['metadata', 'annotations', 'internal.config.kubernetes.io/needsHashSuffix'];

const GENERATORS = { configMapGenerator: 'ConfigMap', secretGenerator: 'Secret' };

/** Adds the generated ConfigMaps and Secrets, from which replacements and Flux's variables often take names. */
export function generate(objects: readonly BuiltObject[], settings: BuildSettings): readonly BuiltObject[] {
  const items = Object.entries(GENERATORS).flatMap(([key, kind]) =>
    settings.items(key).map((item) => ({ item, kind })),
  );
  return items.reduce((before, { item, kind }) => {
    const generated = generatedObject(item, kind, [...settings.values('generatorOptions'), childAt(item, 'options')]);
    const behavior = textIn(childAt(item, 'behavior')) ?? 'create';
    if (behavior === 'create') return [...before, generated];
    const wanted = idOf(generated);
    const isMeant = (object: BuiltObject): Match =>
      anyOf(
        idsOf(object).map((id) =>
          allOf(...(['kind', 'name', 'namespace'] as const).map((key) => isSame(id[key], wanted[key]))),
        ),
      );
    return before.flatMap((object) => changeIf(isMeant(object), object, () => absorb(object, generated, behavior)));
  }, objects);
}

function generatedObject(item: LocatedNode, kind: string, options: readonly (LocatedNode | undefined)[]): BuiltObject {
  const { path, node } = item;
  const name = textIn(childAt(item, 'name')) ?? UNKNOWN;
  const manifest = { path, start: node.start, end: node.end, group: '', kind, identity: `${kind}/${name}` };
  const has = (key: string): boolean => options.some((at) => childAt(at, key));
  const keepsName = options.some((at) => textIn(childAt(at, 'disableNameSuffixHash')) === 'true');
  const fields: [string[], Value | undefined][] = [
    [['apiVersion'], 'v1'],
    [['kind'], kind],
    [['metadata', 'name'], name],
    [['metadata', 'namespace'], textIn(childAt(item, 'namespace'))],
    [['metadata', 'labels'], has('labels') ? UNKNOWN : undefined],
    [['metadata', 'annotations'], has('annotations') ? UNKNOWN : undefined],
    [NEEDS_HASH, keepsName ? 'false' : 'true'],
    [['data'], kind === 'ConfigMap' ? literalsOf(item) : UNKNOWN],
  ];
  return fields.reduce((object, [keys, value]) => withValue(object, keys, value), newObject(manifest, new Map()));
}

/** Files are not read, so they leave the other keys open. */
function literalsOf(item: LocatedNode): Fields {
  const hasFiles = ['files', 'envs', 'env'].some((key) => childAt(item, key));
  const pairs = listAt(item, 'literals').map((literal): [string, Value] => {
    const [, key = UNKNOWN, , value = UNKNOWN] = /^([^=]+)=(["']?)(.*)\2$/s.exec(textIn(literal) ?? '') ?? [];
    return isCertain(key) ? [key, value] : [UNKNOWN, UNKNOWN];
  });
  return new Map(hasFiles ? [...pairs, [UNKNOWN, UNKNOWN]] : pairs);
}

/** The object keeps its id. Its labels and annotations are merged with the generator's, which are not followed. */
function absorb(object: BuiltObject, generated: BuiltObject, behavior: string): BuiltObject {
  const dataOf = ({ data }: BuiltObject): Fields => asFields(fieldAt(data, 'data'));
  const added = dataOf(generated);
  const data = behavior === 'merge' && !added.has(UNKNOWN) ? new Map([...dataOf(object), ...added]) : added;
  const isKnown = behavior === 'merge' || behavior === 'replace';
  const merged = withValue(object, ['data'], isKnown ? data : UNKNOWN);
  return ['labels', 'annotations'].reduce((result, key) => withValue(result, ['metadata', key], UNKNOWN), merged);
}

/** A name that may get a hash is not known. */
export function addHash(object: BuiltObject): BuiltObject {
  const isGenerated = Object.values(GENERATORS).includes(object.manifest.kind ?? '');
  if (!isGenerated || (fieldAt(object.data, ...NEEDS_HASH) ?? 'false') === 'false') return object;
  return withValue(rememberId(object), ['metadata', 'name'], UNKNOWN);
}
