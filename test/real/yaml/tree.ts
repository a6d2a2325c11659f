import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { parseAllDocuments, stringify } from 'yaml';
import { isData, type Data } from './intended';
import { run } from './tools';

export const KUSTOMIZATION = /(?:^|\/)(?:kustomization\.ya?ml|Kustomization)$/;
const LISTS = [
  'resources',
  'bases',
  'components',
  'crds',
  'configurations',
  'generators',
  'transformers',
  'validators',
];

/** A scratch copy of a directory, which the real tools render. Paths are relative to it. */
export class Tree {
  readonly files: string[];
  private readonly renderedTemplates = new Set<string>();

  constructor(
    source: string,
    readonly folder: string,
  ) {
    cpSync(source, folder, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' });
    this.files = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
      .sort();
    for (const file of this.files.filter((name) => KUSTOMIZATION.test(name))) this.dropRemote(file);
  }

  text(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  /** None if the file is not YAML. */
  documents(file: string): unknown[] {
    const documents = parseAllDocuments(this.text(file), { merge: true, logLevel: 'silent' });
    return documents.some(({ errors }) => errors.length > 0) ? [] : documents.map((one) => one.toJS() as unknown);
  }

  filesUnder(directory: string): string[] {
    return directory === '.' ? this.files : this.files.filter((file) => file.startsWith(`${directory}/`));
  }

  kustomizationIn(directory: string): string | undefined {
    return ['kustomization.yaml', 'kustomization.yml', 'Kustomization']
      .map((name) => join(directory, name))
      .find((file) => existsSync(join(this.folder, file)));
  }

  /** Every file that some string of a kustomization leads to, however indirectly. */
  reachedFrom(file: string, directory = dirname(file), reached = new Set<string>()): Set<string> {
    if (reached.has(file)) return reached;
    reached.add(file);
    for (const name of this.documents(file).flatMap(stringsIn)) {
      const path = join(directory, name);
      const stats = /^[\w./@-]{1,200}$/.test(name) && !path.startsWith('..') && this.stat(path);
      const next = stats && (stats.isFile() ? path : this.kustomizationIn(path));
      if (next) this.reachedFrom(next, next === path ? directory : path, reached);
    }
    return reached;
  }

  kustomize(directory: string): string {
    return run('kubectl', ['kustomize', '--load-restrictor=LoadRestrictionsNone', join(this.folder, directory)]);
  }

  helm(chart: string, flags: string[]): string {
    const output = run('helm', ['template', 'shop', join(this.folder, chart), ...flags]);
    for (const [, name] of output.matchAll(/^# Source: [^/]+\/(.+)/gm)) this.renderedTemplates.add(join(chart, name!));
    return output;
  }

  /** Whether a file is a chart's template of which no rendering so far had any output. */
  isSilentTemplate(file: string): boolean {
    const [, chart] = /^(.*?)templates\/(?:.*\/)?[^_/][^/]*$/.exec(file) ?? [];
    return chart !== undefined && this.files.includes(`${chart}Chart.yaml`) && !this.renderedTemplates.has(file);
  }

  /** Builds a kustomization that is made up, as Flux and Argo CD do. `settings` name paths from the top of the tree. */
  kustomizeWith({ resources = [], components = [], ...settings }: Data, rendered?: string): string {
    const directory = mkdtempSync(`${this.folder}-`);
    const outward = (paths: unknown) => (paths as string[]).map((path) => join('..', basename(this.folder), path));
    const all = [...outward(resources), ...(rendered ? ['rendered.yaml'] : [])];
    writeFileSync(join(directory, 'rendered.yaml'), rendered ?? '');
    const kustomization = { ...settings, resources: all, components: outward(components) };
    writeFileSync(join(directory, 'kustomization.yaml'), stringify(kustomization));
    return this.kustomize(relative(this.folder, directory));
  }

  private stat(path: string) {
    return existsSync(join(this.folder, path)) ? statSync(join(this.folder, path)) : undefined;
  }

  /** Kustomize would download what is not on disk, and the judge contacts no host. */
  private dropRemote(file: string): void {
    const [settings] = this.documents(file);
    if (!isData(settings)) return;
    const isHere = (item: unknown) => {
      const name = isData(item) ? item.path : item;
      return typeof name !== 'string' || name.includes('\n') || this.stat(join(dirname(file), name)) !== undefined;
    };
    const kept = { ...settings };
    for (const key of [...LISTS, 'patches', 'patchesStrategicMerge', 'patchesJson6902', 'replacements']) {
      if (Array.isArray(kept[key])) kept[key] = kept[key].filter(isHere);
    }
    for (const key of ['helmCharts', 'openapi']) delete kept[key];
    for (const key of ['configMapGenerator', 'secretGenerator'])
      if (JSON.stringify(kept[key])?.includes('://')) delete kept[key];
    if (stringify(kept) !== stringify(settings)) writeFileSync(join(this.folder, file), stringify(kept));
  }
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
