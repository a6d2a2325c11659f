import type { Ecosystem, ModuleVersion } from './ecosystem';
import { unlessRefused } from './errors';
import type { Project, Query } from './project';
import type { Dependency } from './rule';
import { endOfSeries, startOfSeries } from './version';

/** One dependency in one module. */
export interface ModuleUse {
  readonly dependency: Dependency;
  readonly module: ModuleVersion;
  /** A file of the module that uses the dependency. */
  readonly path: string;
}

const detections = new Map<string, Query<ModuleVersion>>();

export function ecosystemOf(project: Project, dependency: Dependency): Ecosystem {
  const ecosystem = project.host.ecosystems[dependency.ecosystem];
  if (!ecosystem) throw new Error(`There is no ecosystem named ${dependency.ecosystem}.`);
  return ecosystem.get();
}

/** Each pack has its own copy of the dependency, and equal copies must share one query. */
function detection(dependency: Dependency): Query<ModuleVersion> {
  const key = [dependency.ecosystem, dependency.id, ...dependency.sources].join(' ');
  let query = detections.get(key);
  if (!query) {
    query = {
      keep: 'facts',
      compute: (project, root) => ecosystemOf(project, dependency).detect(project, root, dependency),
    };
    detections.set(key, query);
  }
  return query;
}

/** The version of a dependency in the module that holds a file. Run it through `settle`. */
export function moduleVersion(project: Project, dependency: Dependency, path: string): ModuleVersion {
  const root = ecosystemOf(project, dependency).moduleOf(project, path);
  const stated = project.settings(path).versions.get(dependency.id);
  if (!stated) return project.get(detection(dependency), root);
  return {
    root,
    version: endOfSeries(stated.version),
    floor: startOfSeries(stated.version),
    source: { path: stated.place?.path, text: stated.version },
  };
}

/** The dependencies that one file uses. Run it through `settle`. */
export function usesOf(project: Project, path: string, wanted?: (dependency: Dependency) => boolean): ModuleUse[] {
  return project
    .settings(path)
    .catalog.dependencies.filter((dependency) => wanted?.(dependency) ?? true)
    .filter((dependency) => unlessRefused(() => ecosystemOf(project, dependency).uses(project, path, dependency)))
    .map((dependency) => ({ dependency, module: moduleVersion(project, dependency, path), path }));
}

/** Each dependency of each module, once. Run it through `settle`. */
export function modulesInUse(
  project: Project,
  paths: readonly string[],
  wanted?: (dependency: Dependency) => boolean,
): ModuleUse[] {
  const uses = new Map<string, ModuleUse>();
  for (const path of paths) {
    const isNew = (dependency: Dependency): boolean =>
      (wanted?.(dependency) ?? true) &&
      !uses.has(moduleKey(dependency, ecosystemOf(project, dependency).moduleOf(project, path)));
    for (const use of usesOf(project, path, isNew)) uses.set(moduleKey(use.dependency, use.module.root), use);
  }
  return [...uses.values()];
}

export function moduleKey(dependency: Dependency, root: string): string {
  return `${dependency.id} ${root}`;
}

/** The release that a module is known to have reached. */
export function reached(module: ModuleVersion): string | undefined {
  return module.version ?? module.floor;
}
