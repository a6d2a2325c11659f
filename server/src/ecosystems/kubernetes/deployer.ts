import { nameOf } from '../../engine/text/paths';
import type { DeclaredObject } from '../../languages/yaml/semantics/objects/declared';
import type { Document } from '../../languages/yaml/syntax/document';
import { effectiveMembers, resolveAlias, type Node } from '../../languages/yaml/syntax/nodes';
import type { Operator } from './operators';
import { chartPin, HAS_DIGEST, imagePin, newPin, type Pin } from './pin';
import { substitute, valueOf, type Value, type Variables } from './value';

/** By JSON pointer, such as `/spec/path`. */
export type Fields = ReadonlyMap<string, Value>;

/** A Flux or Argo CD resource, which deploys a directory or a chart. A patch can change any of its fields. */
export interface Deployer {
  readonly object: DeclaredObject;
  readonly fields: Fields;
  /** The id of the build that holds the patches which it applies to what it deploys. */
  readonly build: string;
  /** The pins that it holds outside `fields`, such as in its list of `images`. */
  readonly pins: readonly Pin[];
}

export const DEPLOYER_KINDS = [
  'Kustomization',
  'HelmRelease',
  'HelmChart',
  'OCIRepository',
  'Application',
  'ApplicationSet',
];

/** The fields that say what is deployed, where, and in which version. */
const WANTED_FIELDS = [
  /^\/spec\/(?:path|components\/[^/]+|postBuild\/substitute\/[^/]+|kubeConfig\/secretRef\/name)$/,
  /^\/spec(?:\/chart\/spec)?\/(?:chart|version|sourceRef\/kind)$/,
  /^\/spec\/(?:url|ref\/(?:tag|semver|digest))$/,
  /^\/spec(?:\/template\/spec)?\/destination\/(?:name|server)$/,
  /^\/spec(?:\/template\/spec)?\/source(?:s\/[^/]+)?\/(?:chart|repoURL|path|targetRevision|directory\/recurse)$/,
  /^\/spec(?:\/.*\/helm)?\/values(?:Object)?\/image\/(?:repository|tag)$/,
  /^\/spec\/generators\/\d+\/list\/elements\/\d+\//,
];

export function isWantedField(pointer: string): boolean {
  return WANTED_FIELDS.some((field) => field.test(pointer));
}

/** The wanted fields in a node that stands at a pointer. */
export function fieldsOf(path: string, document: Document, node: Node, at = ''): Fields {
  const fields = new Map<string, Value>();
  const pending = [{ node, pointer: at }];
  for (const { node: written, pointer } of pending) {
    const node = resolveAlias(written);
    if (node.type === 'mapping') {
      for (const { entry } of effectiveMembers(node))
        pending.push({ node: entry.value, pointer: `${pointer}/${entry.name ?? ''}` });
    } else if (node.type === 'sequence') {
      node.items.forEach((item, index) => pending.push({ node: item, pointer: `${pointer}/${index}` }));
    } else if (node.type === 'scalar' && isWantedField(pointer)) fields.set(pointer, valueOf(path, document, node));
  }
  return fields;
}

/** The fields below a pointer, by the rest of theirs. */
function fieldsBelow(fields: Fields, pointer: string): Fields {
  const prefix = `${pointer}/`;
  return new Map(
    [...fields].flatMap(([key, value]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [])),
  );
}

/** The fields of each mapping whose pointer begins with a match. */
function eachBelow(fields: Fields, pattern: RegExp): Fields[] {
  const pointers = new Set([...fields.keys()].flatMap((key) => pattern.exec(key)?.[0] ?? []));
  return [...pointers].map((pointer) => fieldsBelow(fields, pointer));
}

export function withVariables(deployer: Deployer, variables: Variables): Deployer {
  const fields = new Map([...deployer.fields].map(([key, value]) => [key, substitute(value, variables)]));
  return {
    ...deployer,
    fields,
    pins: deployer.pins.map((pin) => ({ ...pin, value: substitute(pin.value, variables) })),
  };
}

/** An ApplicationSet stands for one Application for each element of its lists. Any other deployer stands for itself. */
export function instancesOf(deployer: Deployer): Deployer[] {
  if (deployer.object.kind !== 'ApplicationSet') return [deployer];
  const fields = new Map([...fieldsBelow(deployer.fields, '/spec/template')].map(([key, value]) => [`/${key}`, value]));
  const elements = eachBelow(deployer.fields, /^\/spec\/generators\/\d+\/list\/elements\/\d+/);
  return (elements.length > 0 ? elements : [new Map<string, Value>()]).map((element) =>
    withVariables(
      { ...deployer, fields },
      new Map([...element].map(([key, value]) => [key.replaceAll('/', '.'), value])),
    ),
  );
}

function argoSources({ fields }: Deployer): Fields[] {
  return eachBelow(fields, /^\/spec\/source(?:s\/[^/]+)?(?=\/)/);
}

/** A HelmRelease's `chart.spec` has the fields of a HelmChart's `spec`. */
function fluxChart({ fields, object }: Deployer): Fields {
  return fieldsBelow(fields, object.kind === 'HelmChart' ? '/spec' : '/spec/chart/spec');
}

/** A chart in a git repository or a bucket is named by its directory, and has no version to choose. */
function isDirectoryChart(chart: Fields): boolean {
  return /^(?:GitRepository|Bucket)$/.test(chart.get('sourceRef/kind')?.text ?? '');
}

/** A directory that a deployer names, from the top of a repository. */
export interface Source {
  readonly directory: Value;
  /** Whether its subdirectories are deployed too, if it has no kustomization. */
  readonly recursive: boolean;
  readonly components: readonly Value[];
}

export function sourcesOf(deployer: Deployer): Source[] {
  const { fields } = deployer;
  const chart = fluxChart(deployer);
  const components = [...fieldsBelow(fields, '/spec/components').values()];
  return [
    { directory: fields.get('/spec/path'), recursive: true },
    { directory: isDirectoryChart(chart) ? chart.get('chart') : undefined, recursive: false },
    ...argoSources(deployer).map((source) => ({
      directory: source.get('path'),
      recursive: source.get('directory/recurse')?.text === 'true',
    })),
  ].flatMap(({ directory, recursive }) => (directory ? [{ directory, recursive, components }] : []));
}

/** What Flux fills in for `${name}` in the objects that it deploys. */
export function variablesOf({ fields }: Deployer): Variables {
  return fieldsBelow(fields, '/spec/postBuild/substitute');
}

/** The name or address of the cluster that it deploys to. Undefined for the one that it is in. */
export function destinationOf({ fields }: Deployer): Value | undefined {
  const destination = ['/spec/destination/name', '/spec/destination/server', '/spec/kubeConfig/secretRef/name']
    .map((pointer) => fields.get(pointer))
    .find((value) => value?.text);
  return /^in-cluster$|\/\/kubernetes\.default\.svc/.test(destination?.text ?? '') ? undefined : destination;
}

/** The pins in a deployer's fields. */
export function pinsOf(deployer: Deployer, operator: Operator): Pin[] {
  const { fields } = deployer;
  const chart = fluxChart(deployer);
  const ref = fieldsBelow(fields, '/spec/ref');
  const digest = ref.get('digest');
  const releases = [
    {
      name: isDirectoryChart(chart) ? undefined : chart.get('chart'),
      version: chart.get('version'),
      image: fieldsBelow(fields, '/spec/values/image'),
    },
    { name: fields.get('/spec/url'), version: ref.get('semver') ?? ref.get('tag') ?? digest, digest },
    ...argoSources(deployer).map((source) => ({
      name:
        source.get('chart') ?? (source.get('repoURL')?.text.startsWith('oci://') ? source.get('repoURL') : undefined),
      version: source.get('targetRevision'),
      image: fieldsBelow(source, 'helm/valuesObject/image'),
    })),
  ];
  return releases.flatMap((release: Release) => releasePins(operator, release));
}

/** The use of one chart. */
interface Release {
  readonly name: Value | undefined;
  readonly version: Value | undefined;
  readonly digest?: Value;
  /** The `image` among its values, which takes the place of the chart's own. */
  readonly image?: Fields;
}

function releasePins(operator: Operator, { name, version, digest, image }: Release): Pin[] {
  const isOperator = name !== undefined && operator.charts.includes(nameOf(name.text));
  const [repository, tag] = [image?.get('repository'), image?.get('tag')];
  return [
    isOperator && chartPin(operator, name, version, { unraisable: digest && HAS_DIGEST }),
    repository && imagePin(operator, repository),
    tag?.text && (isOperator || operator.image.test(repository?.text ?? '')) && newPin(operator, 'image', tag),
  ].flatMap((pin) => pin || []);
}
