import type { Ecosystem, ModuleVersion } from './ecosystem';
import { unlessRefused } from './errors';
import type { Project, Query } from './project';
import type { Dependency } from './rule';
import type { StatedVersion } from './settings';
import { atLeast, endOfSeries, startOfSeries } from './version';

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
  const detected = project.get(detection(dependency), root);
  const stated = project.settings(path).versions.get(dependency.id);
  return stated ? withStatedVersion(detected, stated) : detected;
}

/**
 * A stated version settles what the files leave open. Where they rule it out, the older of the two counts,
 * so that no upgrade is passed over and no fix is applied that either would reject.
 */
function withStatedVersion(detected: ModuleVersion, { version: text, place }: StatedVersion): ModuleVersion {
  const { root, unreadable, oldestCaller } = detected;
  const source = { path: place?.path, text };
  const stated = { root, version: endOfSeries(text), floor: startOfSeries(text), source, unreadable };
  if (unreadable) return stated;
  const behind = [detected, oldestCaller].find((other) => !atLeast(other?.version ?? stated.floor, stated.floor));
  if (behind?.source) return { ...detected, conflict: { stated: source, pinned: behind.source } };
  if (!detected.source || atLeast(stated.version, detected.floor ?? stated.version)) return stated;
  return { ...stated, conflict: { stated: source, pinned: detected.source } };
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
