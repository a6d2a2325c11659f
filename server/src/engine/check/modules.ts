import type { StatedVersion } from '../catalog/settings';
import { unlessSkipped } from '../model/errors';
import type { ModuleVersion } from '../model/module-version';
import type { Dependency } from '../model/rule';
import { atLeast, endOfSeries, startOfSeries } from '../model/version';
import type { HostedProject, HostedQuery } from './host';

/** One dependency in one module. */
export interface ModuleUse {
  readonly dependency: Dependency;
  readonly module: ModuleVersion;
  /** A file of the module that uses the dependency. */
  readonly path: string;
}

const detectedVersion: HostedQuery<ModuleVersion, { dependency: Dependency; root: string }> = {
  keep: 'facts',
  // Each pack has its own copy of the dependency, and equal copies share one result.
  identify: ({ dependency: { ecosystem, id, sources }, root }) => [ecosystem, id, ...sources, root].join(' '),
  compute: (project, { dependency, root }) => project.ecosystemOf(dependency).detect(project, root, dependency),
};

/** The version of a dependency in the module that holds a file. */
export function moduleVersion(project: HostedProject, dependency: Dependency, path: string): ModuleVersion {
  const root = project.ecosystemOf(dependency).moduleOf(project, path);
  const detected = project.get(detectedVersion, { dependency, root });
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
  const stated = { root, version: endOfSeries(text), minimum: startOfSeries(text), source, unreadable };
  if (unreadable) return stated;
  const behind = [detected, oldestCaller].find((other) => !atLeast(other?.version ?? stated.minimum, stated.minimum));
  if (behind?.source) return { ...detected, conflict: { stated: source, pinned: behind.source } };
  if (!detected.source || atLeast(stated.version, detected.minimum ?? stated.version)) return stated;
  return { ...stated, conflict: { stated: source, pinned: detected.source } };
}

/** The dependencies that one file uses. */
export function usesOf(
  project: HostedProject,
  path: string,
  wanted?: (dependency: Dependency) => boolean,
): ModuleUse[] {
  return project
    .settings(path)
    .catalog.dependencies.filter((dependency) => wanted?.(dependency) ?? true)
    .filter((dependency) => unlessSkipped(() => project.ecosystemOf(dependency).uses(project, path, dependency)))
    .map((dependency) => ({ dependency, module: moduleVersion(project, dependency, path), path }));
}

/** Each dependency of each module, once. */
export function modulesInUse(
  project: HostedProject,
  paths: readonly string[],
  wanted?: (dependency: Dependency) => boolean,
): ModuleUse[] {
  const uses = new Map<string, ModuleUse>();
  for (const path of paths) {
    const isNew = (dependency: Dependency): boolean =>
      (wanted?.(dependency) ?? true) &&
      !uses.has(moduleKey(dependency, project.ecosystemOf(dependency).moduleOf(project, path)));
    for (const use of usesOf(project, path, isNew)) uses.set(moduleKey(use.dependency, use.module.root), use);
  }
  return [...uses.values()];
}

export function moduleKey(dependency: Dependency, root: string): string {
  return `${dependency.id} ${root}`;
}
