import type { HostedProject } from '../engine/check/host';
import type { Reach } from '../engine/check/selection';
import { unlessSkipped } from '../engine/model/errors';
import { ancestors, directoryOf, isDownloaded, isWithin, nameOf } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { CONFIG_FILE } from './config/format';
import { FileFilter } from './file-filter';
import { resolveLink } from './walk';

/** The paths that a user gave, and the files found there. */
export interface GivenPaths {
  readonly directories: readonly string[];
  readonly named: readonly string[];
  readonly files: readonly string[];
}

export interface Reached {
  /** Sorted: the given files, those of the roots that a named file pins, and all that those pull in. */
  readonly files: readonly string[];
  readonly reach: Reach;
  /** By directory, where to search for its callers, if they lie outside its own repository. */
  readonly searchedFrom: ReadonlyMap<string, string>;
}

/** A directory selects the roots within it, and a file that holds a pin selects the roots that it pins. */
export function reachOf(project: HostedProject, { directories, named, files }: GivenPaths): Reached {
  const given = new Set(files);
  const stating = named.filter((path) => nameOf(path) === CONFIG_FILE && statesVersion(project, path)).map(directoryOf);
  const pinned = named
    .filter((path) => given.has(path))
    .flatMap((path) =>
      project
        .ecosystemsOf(path)
        .flatMap((ecosystem) => ecosystem.rootsPinnedBy(project, path).map((root) => ({ ecosystem, root }))),
    );
  const roots = new Map(pinned.map(({ ecosystem, root }) => [root, ecosystem]));
  const ofRoots = [...roots].flatMap(([root, ecosystem]) =>
    project.walk(root).filter((path) => ecosystem.rootsOf(project, path).includes(root)),
  );
  const alone = new Set(named.filter((path) => !directories.some((directory) => isWithin(path, directory))));
  const whole = [...files.filter((path) => !alone.has(path)), ...ofRoots, ...stating.flatMap((it) => project.walk(it))];

  const searchedFrom = new Map<string, string>();
  const reached = new Set(whole);
  const exclusions = new FileFilter([]);
  for (const caller of reached) {
    const pulledIn = filesPulledInBy(project, caller);
    for (const [directory, path] of new Map(pulledIn.map((path) => [directoryOf(path), path]))) {
      const from = searchedFrom.get(directoryOf(caller)) ?? project.repositoryOf(directoryOf(caller));
      const own = project.repositoryOf(directory);
      // What may be written must suit every root that uses it, so the search for those reaches further.
      if (own !== from) searchedFrom.set(directory, given.has(path) ? commonAncestor(from, own) : from);
    }
    for (const path of pulledIn) {
      if (reached.has(path) || exclusions.isIgnored(path)) continue;
      // A file that was found by its own name is not checked again through a link.
      const real = resolveLink(path)?.real;
      if (real !== undefined && !reached.has(real)) reached.add(path);
    }
  }

  const selects = (root: string): boolean =>
    roots.has(root) || [...directories, ...stating].some((directory) => isWithin(root, directory));
  return {
    files: [...new Set([...files, ...reached])].sort(),
    reach: { selects, isGiven: (path) => given.has(path) },
    searchedFrom,
  };
}

/** The files that one file pulls in directly and that Breakwater checks. */
export function filesPulledInBy(project: HostedProject, path: string): string[] {
  return project
    .ecosystemsOf(path)
    .flatMap((ecosystem) => unlessSkipped(() => ecosystem.filesPulledInBy?.(project, path)) ?? [])
    .filter((other) => isHandled(other) && !isDownloaded(other));
}

function statesVersion(project: HostedProject, path: string): boolean {
  return [...project.settings(path).versions.values()].some(({ place }) => place?.path === path);
}

function commonAncestor(a: string, b: string): string {
  return [...ancestors(a)].find((directory) => isWithin(b, directory)) ?? a;
}
