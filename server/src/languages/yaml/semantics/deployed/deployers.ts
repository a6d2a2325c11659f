import { stringify } from 'yaml';
import type { Project } from '../../../../engine/queries/project';
import { readStream } from '../../syntax/document';
import { apiVersionOf, NAMESPACE, type BuiltObject } from './built-object';
import type { SettingsLayer } from './settings';
import { fieldAt, isFields, isList, textAt, UNKNOWN, withField, type Value } from './values';

/** What a Flux or Argo CD resource deploys from one directory of a repository. */
export interface Deployer {
  readonly object: BuiltObject;
  /** From the top of the repository. */
  readonly path: string;
  /** The repository. Flux names an object, whose type this starts with, and Argo CD gives an address. */
  readonly source: string;
  /** It also takes the manifests in the directories below one that has no kustomization. */
  readonly recursive: boolean;
  /** Keys of a kustomization. */
  readonly settings: Value;
  /** Where an object without a namespace goes. */
  readonly defaultNamespace: string;
  /** The cluster that it deploys to, if that is not its own. */
  readonly destination: string | undefined;
}

const SHARED_KEYS = ['namePrefix', 'nameSuffix', 'components', 'patches', 'patchesStrategicMerge', 'patchesJson6902'];
const ANY_CHANGE: Value = new Map([['patches', UNKNOWN]]);
const IN_CLUSTER = /^(?:in-cluster|https:\/\/kubernetes\.default\.svc)$/;

/** The deployers that an object stands for, as its own build has left it. */
export function deployersOf(object: BuiltObject): Deployer[] {
  const { kind, group = apiVersionOf(object).group } = object.manifest;
  const spec = fieldAt(object.data, 'spec');
  if (group === 'kustomize.toolkit.fluxcd.io' && kind === 'Kustomization') {
    const settings = withField(pick(spec, SHARED_KEYS), ['namespace'], fieldAt(spec, 'targetNamespace'));
    return [{ ...fluxFields(object, spec), path: textAt(spec, 'path') ?? '.', settings, defaultNamespace: UNKNOWN }];
  }
  if (group === 'helm.toolkit.fluxcd.io' && kind === 'HelmRelease') return chartDeployers(object, spec);
  if (group !== 'argoproj.io') return [];
  if (kind === 'Application') return argoDeployers(object, spec);
  return kind === 'ApplicationSet' ? argoDeployers(object, fieldAt(spec, 'template', 'spec')) : [];
}

function fluxFields(
  object: BuiltObject,
  holder: Value | undefined,
): Pick<Deployer, 'object' | 'source' | 'recursive' | 'destination'> {
  const source = ['kind', 'name'].map((key) => textAt(holder, 'sourceRef', key) ?? UNKNOWN).join('/');
  const kubeConfig = fieldAt(object.data, 'spec', 'kubeConfig') ?? undefined;
  const destination =
    kubeConfig && (textAt(kubeConfig, 'secretRef', 'name') ?? textAt(kubeConfig, 'configMapRef', 'name') ?? UNKNOWN);
  return { object, source, recursive: true, destination };
}

function chartDeployers(object: BuiltObject, spec: Value | undefined): Deployer[] {
  const chart = fieldAt(spec, 'chart', 'spec');
  const path = textAt(chart, 'chart');
  if (path === undefined || textAt(chart, 'sourceRef', 'kind') !== 'GitRepository') return [];
  const defaultNamespace = textAt(spec, 'targetNamespace') ?? textAt(object.data, ...NAMESPACE) ?? UNKNOWN;
  // A post-renderer patches what the templates write, which is not known.
  const settings = fieldAt(spec, 'postRenderers') ? ANY_CHANGE : new Map<string, Value>();
  return [{ ...fluxFields(object, chart), path, settings, defaultNamespace }];
}

function argoDeployers(object: BuiltObject, spec: Value | undefined): Deployer[] {
  const several = fieldAt(spec, 'sources');
  const cluster = textAt(spec, 'destination', 'server') ?? textAt(spec, 'destination', 'name') ?? UNKNOWN;
  return (isList(several) ? several : [fieldAt(spec, 'source')]).flatMap((source) => {
    const path = textAt(source, 'path');
    if (path === undefined) return [];
    const own = pick(fieldAt(source, 'kustomize'), [...SHARED_KEYS, 'namespace', 'commonLabels', 'commonAnnotations']);
    const choosers = [['plugin'], ['directory', 'include'], ['directory', 'exclude']];
    const isPlain = choosers.every((keys) => fieldAt(source, ...keys) === undefined);
    return {
      object,
      path,
      source: textAt(source, 'repoURL') ?? UNKNOWN,
      recursive: textAt(source, 'directory', 'recurse') === 'true',
      settings: isPlain ? own : ANY_CHANGE,
      defaultNamespace: textAt(spec, 'destination', 'namespace') ?? UNKNOWN,
      destination: IN_CLUSTER.test(cluster) ? undefined : cluster,
    };
  });
}

function pick(from: Value | undefined, keys: readonly string[]): Value {
  return keys.reduce<Value>(
    (picked, key) => withField(picked, [key], fieldAt(from, key) ?? undefined),
    new Map<string, Value>(),
  );
}

/** Whether a deployer may give the objects that it deploys other names than their own build does. */
export function mayRename({ settings }: Deployer): boolean {
  return isFields(settings) && settings.size > 0;
}

/** A deployer's settings as the text of a kustomization, which is what Flux and Argo CD make of them too. */
export function settingsLayerOf(project: Project, { object, settings }: Deployer): SettingsLayer | undefined {
  const { manifest, changedBy } = object;
  // A patch is read only from a `|` block, which a text needs a line break to be written as.
  const asBlock = (key: unknown, value: unknown): unknown =>
    key === 'patch' && typeof value === 'string' ? `${value}\n` : value;
  const text = stringify(settings, asBlock, { blockQuote: 'literal', lineWidth: 0, aliasDuplicateObjects: false });
  const [document] = readStream('kustomization.yaml', text, project.settings(manifest.path).limits).documents;
  const node = document?.tree.problem ? undefined : document?.tree.root;
  return document && node && { at: { path: manifest.path, document, node }, places: [manifest, ...changedBy] };
}
