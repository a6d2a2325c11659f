import type { Goal } from '../../engine/check/goal';
import type { Dependency, Lockstep } from '../../engine/model/rule';
import { isVersion, laterVersion } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import { goAtLeast, isBelow } from '../../languages/go/edits/versions';
import { dependenciesAt, downloadOf, type Build } from './build';

/** The lowest versions that meet all the goals of a root. */
export interface Minimums {
  readonly go: string | undefined;
  /** By module path. */
  readonly modules: ReadonlyMap<string, string>;
}

export function minimumsFor(build: Build, goals: readonly Goal[], sets: readonly Lockstep[]): Minimums {
  const modules = new Map<string, string>();
  const demand = (path: string, version: string): void => {
    if (isVersion(version)) modules.set(path, laterVersion(version, modules.get(path) ?? version));
  };
  let go: string | undefined;
  for (const { upgrade, version } of goals) {
    const { go: needed, ...others } = upgrade.requires;
    if (needed !== undefined && !goAtLeast(go ?? '', needed)) go = needed;
    for (const [path, minimum] of Object.entries(others)) demand(path, minimum);
    const release = `v${version.replace(/^v/, '')}`;
    for (const path of sourcesWith(upgrade.dependency, release)) demand(path, release);
  }

  for (const set of sets) {
    const version = versionOfSet(build, set, modules);
    if (version === undefined) continue;
    for (const path of set.modules) demand(path, version);
    if (set.parent) demand(set.parent.module, version.replace(/^v\d+/, `v${set.parent.major}`));
  }
  return { go, modules };
}

/** The modules of a dependency that have a version. From v2 on, each major version has a path of its own. */
function sourcesWith({ sources }: Dependency, version: string): string[] {
  const major = /\d+/.exec(version)?.[0];
  return sources.filter((path) => {
    const suffix = /\/v(\d+)$/.exec(path)?.[1];
    return suffix === undefined ? !sources.includes(`${path}/v${major}`) : suffix === major;
  });
}

/**
 * The version that a set of modules must share, if a goal needs one of them. Nothing is lowered, so where one that is
 * needed is ahead already, those that have to move anyway go as far as it.
 */
function versionOfSet(build: Build, set: Lockstep, minimums: ReadonlyMap<string, string>): string | undefined {
  const needed = set.modules.flatMap((path) => minimums.get(path) ?? []);
  if (needed.length === 0) return undefined;
  const minimum = needed.reduce(laterVersion);
  const major = minimum.slice(0, minimum.indexOf('.') + 1);
  // This leaves out forks, and the tags of an older scheme, such as client-go's `v12.0.0+incompatible`.
  const inUse = set.modules.flatMap((path) => {
    const module = build.required.get(path);
    const download = module && downloadOf(module);
    return download?.path === path && download.version.startsWith(major) && isVersion(download.version) ? download : [];
  });
  if (!inUse.some(({ version }) => isBelow(version, minimum))) return minimum;
  // A pseudo-version names a commit, which only its own module has.
  const releases = inUse.filter(({ path, version }) => minimums.has(path) && !version.includes('-'));
  return releases.map(({ version }) => version).reduce(laterVersion, minimum);
}

/** The modules that a bump of a dependency raises: its own, those that its packs require, and their sets. */
export function modulesMovingWith(project: Project, directory: string, { id, sources }: Dependency): Set<string> {
  const steps = project.settingsIn(directory).catalog.steps(id);
  const named = [...sources, ...steps.flatMap(({ requires }) => Object.keys(requires))];
  const sets = lockstepAt(project, directory).filter(({ modules }) => modules.some((path) => named.includes(path)));
  return new Set([...named, ...sets.flatMap(({ modules, parent }) => modules.concat(parent?.module ?? []))]);
}

/** Modules are released together whichever dependency's pack says so. */
export function lockstepAt(project: Project, directory: string): Lockstep[] {
  return dependenciesAt(project, directory).flatMap(({ lockstep = [] }) => lockstep);
}
