import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { isData, type Data } from './intended';
import { KUSTOMIZATION, type Tree } from './tree';

/** One way in which a tree's files reach a cluster. */
export interface Rendering {
  name: string;
  files: string[];
  /** It asks which API versions the cluster serves. */
  asksCluster?: boolean;
  render(tree: Tree, served: string[]): string;
}

const MANIFEST = /\.(?:ya?ml|json)$/;
const DEPLOYER = /^(?:\w+\.toolkit\.fluxcd\.io|argoproj\.io)\//;

const at = (value: unknown, ...keys: string[]) => keys.reduce((inner, key) => (inner as Data | null)?.[key], value);
const listOf = (value: unknown) => (Array.isArray(value) ? (value as Data[]) : []);

/** Every kustomization, chart, Flux or Argo CD resource and loose manifest that has one of some files in it. */
export function renderingsOf(tree: Tree, changed: ReadonlySet<string>): Rendering[] {
  const kustomizations = tree.files
    .filter((file) => KUSTOMIZATION.test(file) && !DEPLOYER.test(String(at(tree.documents(file)[0], 'apiVersion'))))
    .map((file) => ({ file, files: [...tree.reachedFrom(file)] }));
  const charts = tree.files.filter((file) => /(?:^|\/)Chart\.yaml$/.test(file)).map((file) => dirname(file));
  const used = new Set([
    ...kustomizations.flatMap(({ files }) => files),
    ...charts.flatMap((one) => tree.filesUnder(one)),
  ]);
  const isChanged = ({ files }: Pick<Rendering, 'files'>) => files.some((file) => changed.has(file));
  return [
    ...kustomizations
      .filter(({ file }) => at(tree.documents(file)[0], 'kind') !== 'Component')
      .map(({ file, files }): Rendering => ({ name: file, files, render: (one) => one.kustomize(dirname(file)) })),
    ...charts.flatMap((chart) => (isChanged({ files: tree.filesUnder(chart) }) ? chartRenderings(tree, chart) : [])),
    ...tree.files.filter((file) => MANIFEST.test(file)).flatMap((file) => deployments(tree, file, charts)),
    ...tree.files
      .filter((file) => MANIFEST.test(file) && !used.has(file))
      .map((file): Rendering => ({
        name: file,
        files: [file],
        render: (one) => one.kustomizeWith({ resources: [file] }),
      })),
  ].filter(isChanged);
}

function helm(tree: Tree, chart: string, served: string[], values: string[] = []): string {
  return tree.helm(chart, [
    ...served.map((one) => `--api-versions=${one}`),
    ...values.map((one) => `--set-json=${one}`),
  ]);
}

/** A chart with its own values, with each value that a condition tests turned the other way, and with all of them on. */
function chartRenderings(tree: Tree, chart: string): Rendering[] {
  const files = tree.filesUnder(chart);
  const text = files.map((file) => tree.text(file)).join('\n');
  const valuesFile = join(chart, 'values.yaml');
  const [values] = files.includes(valuesFile) ? tree.documents(valuesFile) : [];
  const conditions = text.match(/\{\{-?\s*(?:else\s+)?(?:if|with)\b.*?\}\}/gs) ?? [];
  const tested = new Set(conditions.flatMap((condition) => condition.match(/(?<=\.Values\.)[\w.]+/g) ?? []));
  const isOn = (path: string) => {
    const value = at(values, ...path.split('.'));
    return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
  };
  const flips = [...tested].map((path) => `${path}=${isOn(path) ? 'null' : 'true'}`);
  const allOn = flips.filter((flip) => flip.endsWith('=true'));
  return [[], ...flips.map((flip) => [flip]), ...(allOn.length > 1 ? [allOn] : [])].map((set) => ({
    name: [join(chart, 'Chart.yaml'), ...set].join(' '),
    files,
    asksCluster: text.includes('APIVersions'),
    render: (one, served) => helm(one, chart, served, set),
  }));
}

/** Flux and Argo CD write a resource's patches into a kustomization, and build that. */
function deployments(tree: Tree, file: string, charts: string[]): Rendering[] {
  if (!/fluxcd\.io|argoproj\.io/.test(tree.text(file))) return [];
  return tree.documents(file).flatMap((object, index): Rendering[] => {
    const written =
      at(object, 'spec', 'path') ??
      at(object, 'spec', 'source', 'path') ??
      at(object, 'spec', 'chart', 'spec', 'chart');
    if (!DEPLOYER.test(String(at(object, 'apiVersion'))) || typeof written !== 'string') return [];
    const path = join(written, '.').replace(/\/$/, '');
    const isChart = charts.includes(path);
    const kustomization = tree.kustomizationIn(path);
    const files = kustomization ? [...tree.reachedFrom(kustomization)] : tree.filesUnder(path);
    const resources = kustomization ? [path] : files.filter((one) => MANIFEST.test(one));
    const render = (one: Tree, served: string[]) => {
      const spec = at(one.documents(file)[index], 'spec');
      const settings = [
        at(listOf(at(spec, 'postRenderers'))[0], 'kustomize'),
        at(spec, 'source', 'kustomize'),
        spec,
      ].find(isData)!;
      const asText = (patch: unknown) => (typeof patch === 'string' ? patch : stringify(patch));
      const patches = [
        ...listOf(settings.patchesStrategicMerge).map((patch) => ({ patch: asText(patch) })),
        ...[...listOf(settings.patches), ...listOf(settings.patchesJson6902)].map((item) => ({
          ...item,
          patch: asText(item.patch),
        })),
      ];
      if (isChart) return one.kustomizeWith({ patches }, helm(one, path, served));
      const components = listOf(settings.components).map((name) => join(path, String(name)));
      return one.kustomizeWith({ resources, components, patches });
    };
    return files.length > 0 ? [{ name: `${file} #${index + 1}`, files: [file, ...files], render }] : [];
  });
}

/** What is left of a rendered object once the selectors in it, which other renderings judge, are taken out. */
export function withoutSelectors(object: Data): Data | undefined {
  if (object.apiVersion === 'builtin') return undefined;
  if (!DEPLOYER.test(String(object.apiVersion)) || !isData(object.spec)) return object;
  const selectors = /^(?:patches|postRenderers$|ignoreDifferences$|driftDetection$|kustomize$)/;
  return JSON.parse(JSON.stringify(object, (key, value: unknown) => (selectors.test(key) ? undefined : value))) as Data;
}
