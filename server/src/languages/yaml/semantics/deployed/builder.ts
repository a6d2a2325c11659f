import { unlessSkipped } from '../../../../engine/model/errors';
import type { Project } from '../../../../engine/queries/project';
import { directoryOf, resolvePath } from '../../../../engine/text/paths';
import { literalAt } from '../../syntax/nodes';
import { buildsIn, firstRoot, inputAt, isChart } from '../kustomize/builds';
import { listAt, type LocatedNode } from '../kustomize/located';
import { targetOf } from '../kustomize/reader';
import { forget, objectsOfFile, type BuiltObject } from './built-object';
import { distinctSpecs, readFieldSpec, type FieldSpec } from './field-specs';
import { addHash, generate } from './generators';
import { followRenames } from './name-references';
import { BuildSettings, type SettingsLayer } from './settings';
import { SPEC_LISTS, transform } from './transformers';
import { fieldAt, isCertain, textAt, UNKNOWN, valueOf } from './values';

/** What a build has come to so far. */
export interface BuildResult {
  readonly objects: readonly BuiltObject[];
  /** Kustomize hands a base's configuration on to its overlays. */
  readonly specs: readonly FieldSpec[];
  /** The kustomizations, charts and manifests that went into it. */
  readonly files: ReadonlySet<string>;
  /** It also has objects or configuration that cannot be seen, such as those of a remote base. */
  readonly open: boolean;
}

const EMPTY: BuildResult = { objects: [], specs: [], files: new Set(), open: false };
const UNSEEN: BuildResult = { ...EMPTY, open: true };

/** Bases and components that are each included twice multiply without end. */
const MOST_OBJECTS = 20_000;
const MOST_COMPONENTS = 1000;

/** Works out what Kustomize would build, as far as the files show it. Each base is built once. */
export class Builder {
  private readonly results = new Map<string, BuildResult>();
  private readonly underWay = new Set<string>();
  private components = 0;

  constructor(private readonly project: Project) {}

  /** Whether a file defines a kustomization or a chart. */
  isBuild(path: string): boolean {
    return this.project.get(buildsIn, path).some(({ id }) => id === path);
  }

  /** The finished build of some files. With `overrides`, they are a directory as Flux or Argo CD deploys it. */
  build(inputs: readonly string[], overrides?: SettingsLayer & { readonly directory: string }): BuildResult {
    this.components = 0;
    const [first] = inputs;
    let result: BuildResult;
    if (!overrides) result = this.gather(EMPTY, inputs);
    else if (first !== undefined && directoryOf(first) === overrides.directory && this.isKustomization(first)) {
      result = this.kustomization(first, EMPTY, [overrides]);
    } else {
      result = this.customize(
        this.gather(EMPTY, inputs),
        new BuildSettings(this.project, overrides.directory, [overrides]),
      );
    }
    const objects = followRenames(result.objects.map(addHash), result.specs).flatMap(unlessLocal);
    return { ...result, objects };
  }

  private isKustomization(path: string): boolean {
    return !isChart(path) && this.isBuild(path);
  }

  private gather(below: BuildResult, paths: readonly string[] | undefined): BuildResult {
    return joined([below, ...(paths?.map((path) => this.resource(path)) ?? [UNSEEN])]);
  }

  private resource(path: string): BuildResult {
    const result = this.results.get(path) ?? this.read(path);
    this.results.set(path, result);
    return result;
  }

  private read(path: string): BuildResult {
    if (this.isKustomization(path)) return this.kustomization(path, EMPTY);
    const own = { ...EMPTY, files: new Set([path]) };
    const chart = this.project.get(buildsIn, path).find(({ id }) => id === path);
    if (chart)
      return this.once(path, () =>
        this.gather(
          own,
          chart.inputs.filter((input) => !input.endsWith('.txt')),
        ),
      );
    const { objects, complete } = objectsOfFile(this.project, path);
    return { ...own, objects, open: !complete };
  }

  /** Kustomize refuses a build that includes itself. */
  private once(path: string, build: () => BuildResult): BuildResult {
    if (this.underWay.has(path)) return UNSEEN;
    this.underWay.add(path);
    const result = build();
    this.underWay.delete(path);
    return result;
  }

  /** `below` is empty, unless it is a component. */
  private kustomization(path: string, below: BuildResult, overrides: readonly SettingsLayer[] = []): BuildResult {
    const { project } = this;
    const own = { ...below, files: new Set([...below.files, path]) };
    const at = unlessSkipped(() => firstRoot(project, path));
    return this.once(path, () => {
      if (at && isPlainYaml(at)) {
        return this.customize(own, new BuildSettings(project, directoryOf(path), [{ at }, ...overrides]));
      }
      // Any word of it may name an input, to which it may do anything.
      const words = new Set(unlessSkipped(() => project.text(path))?.match(/[\w./-]+/g));
      const inputs = [...words].flatMap((word) => inputAt(project, { path }, directoryOf(path), word) ?? []);
      return unknown(
        this.gather(
          own,
          [...new Set(inputs)].filter((input) => input !== path),
        ),
      );
    });
  }

  private customize(below: BuildResult, settings: BuildSettings): BuildResult {
    const inputsOf = (key: string): (readonly string[] | undefined)[] =>
      settings.items(key).map((item) => inputAt(this.project, item, settings.directory, literalAt(item.node)));
    const resources = [...inputsOf('resources'), ...inputsOf('bases')].map((paths) => this.gather(EMPTY, paths));
    let result = joined([below, ...resources, ...this.renderedCharts(settings), configurationOf(settings)]);
    result = { ...result, objects: generate(result.objects, settings) };
    if (settings.hidesList('resources', 'bases') || settings.values('generators').length > 0)
      result = joined([result, UNSEEN]);

    for (const [component] of inputsOf('components').map((paths) => paths ?? [])) {
      const isFollowed =
        component !== undefined && this.isKustomization(component) && ++this.components <= MOST_COMPONENTS;
      result = isFollowed ? this.kustomization(component, result) : unknown(result);
    }
    // A schema decides which kinds have a namespace.
    if (settings.hidesList('components') || settings.values('openapi').length > 0) return unknown(result);
    return { ...result, objects: transform(result.objects, settings, result.specs) };
  }

  private renderedCharts(settings: BuildSettings): BuildResult[] {
    const [home] = settings.values('helmGlobals').flatMap(({ node }) => literalAt(node, 'chartHome') ?? []);
    const charts = resolvePath(settings.directory, home ?? 'charts');
    return [...settings.items('helmCharts'), ...settings.items('helmChartInflationGenerator')].map((item) =>
      unknown(this.gather(EMPTY, inputAt(this.project, item, charts, literalAt(item.node, 'name')))),
    );
  }
}

/** Whether it parses, and no template decides which keys and items it has. */
function isPlainYaml(at: LocatedNode): boolean {
  const { document } = at;
  const hasBlocks = document
    .actionsIn(document.start, document.end)
    .some(({ role, blank }) => role === 'open' && blank);
  return !document.tree.problem && !hasBlocks && fieldAt(valueOf(at), UNKNOWN) === undefined;
}

function joined(parts: readonly BuildResult[]): BuildResult {
  const objects = parts.flatMap((part) => part.objects);
  return {
    objects: objects.slice(0, MOST_OBJECTS),
    specs: distinctSpecs(parts.flatMap(({ specs }) => specs)),
    files: new Set(parts.flatMap(({ files }) => [...files])),
    open: parts.some(({ open }) => open) || objects.length > MOST_OBJECTS,
  };
}

function unknown(result: BuildResult): BuildResult {
  return { ...result, objects: result.objects.map(forget), open: true };
}

/** `crds` adds references of its own, which are not read. */
function configurationOf(settings: BuildSettings): BuildResult {
  const files = settings.items('configurations').map((item) => settings.load((loader) => loader.file(item)));
  const specs = files
    .flatMap((roots) => roots ?? [])
    .flatMap((root) => [
      ...SPEC_LISTS.flatMap((list) => listAt(root, list).map((item) => readFieldSpec(list, item))),
      ...listAt(root, 'nameReference').flatMap((item) =>
        listAt(item, 'fieldSpecs').map((spec) => readFieldSpec('nameReference', spec, targetOf(item, false))),
      ),
    ]);
  const open = files.includes(undefined) || settings.values('crds').length > 0 || settings.hidesList('configurations');
  return { ...EMPTY, specs, open };
}

/** An object that is marked as local configuration is left out of the output. */
function unlessLocal(object: BuiltObject): BuiltObject[] {
  const local = textAt(object.data, 'metadata', 'annotations', 'config.kubernetes.io/local-config') ?? 'false';
  if (local === 'false') return [object];
  return isCertain(local) ? [] : [{ ...object, mayBeDeleted: true }];
}
