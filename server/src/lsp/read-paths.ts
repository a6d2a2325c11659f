import type { Stats } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { ancestors, childOf, directoryOf, isWithin, nameOf } from '../engine/text/paths';
import type { Folders } from './folders';
import { Links, statsOf } from './links';

/** What happened to a path. One that was deleted may be back already. */
export type PathChange = 'changed' | 'created' | 'deleted';

const BY_WEIGHT: readonly (PathChange | undefined)[] = [undefined, 'changed', 'created', 'deleted'];

export function addChange(changes: Map<string, PathChange>, path: string, change: PathChange): void {
  if (BY_WEIGHT.indexOf(change) > BY_WEIGHT.indexOf(changes.get(path))) changes.set(path, change);
}

/** A new directory may get the number of one that was just deleted. */
function identityOf(stats: Stats | undefined): number | undefined {
  return stats?.isDirectory() ? stats.ino + stats.birthtimeMs : undefined;
}

/** Every path that one analysis has looked at, whether or not it exists. It tells which of them a file event concerns. */
export class ReadPaths {
  /** The directories whose entries were listed. */
  readonly listed = new Set<string>();
  /** The directories that were searched, with all below them. */
  readonly searched = new Set<string>();
  /** The paths that no folder holds, with the time of their last change. */
  readonly outside = new Map<string, number | undefined>();
  private readonly links: Links;
  /** The directories in which something was looked for, with their identities. */
  private readonly directories = new Map<string, number | undefined>();

  constructor(
    private readonly folders: Folders,
    /** Called when there may be more to watch outside the folders. */
    private readonly onOutside: () => void,
  ) {
    this.links = new Links(folders.paths, (path, stats) => {
      if (stats?.isDirectory()) this.directories.set(path, identityOf(stats));
      if (folders.holds(path)) return;
      this.outside.set(path, stats?.ctimeMs);
      if (!this.isSearched(directoryOf(path))) onOutside();
    });
  }

  /** Gives the names that the path leads to through links. */
  add(path: string): readonly string[] {
    const isNew = !this.links.routes.has(path);
    const route = this.links.routeOf(path);
    for (const name of isNew ? [path, ...route] : []) this.addDirectoriesAbove(name);
    return route;
  }

  addDirectory(directory: string, depth: 'listed' | 'searched'): void {
    for (const name of [directory, ...this.add(directory)]) {
      if (!this[depth].has(name) && !this.folders.holds(name) && !this.isSearched(name)) this.onOutside();
      this[depth].add(name);
    }
  }

  isSearched(directory: string): boolean {
    return [...ancestors(directory)].some((step) => this.searched.has(step));
  }

  /** Whether it was a directory, or was taken for one. */
  isDirectory(path: string): boolean {
    return this.directories.has(path);
  }

  leadingTo(path: string): string[] {
    return this.links.leadingTo(path);
  }

  /** The same changes under every name, with all that was looked for in a directory that came or went. */
  concernedBy(reported: ReadonlyMap<string, PathChange>): Map<string, PathChange> {
    const { routes } = this.links;
    const changes = new Map<string, PathChange>();
    for (const [path, change] of reported) {
      const route = routes.get(path) ?? routes.get(directoryOf(path))?.map((name) => childOf(name, nameOf(path))) ?? [];
      for (const name of [path, ...route].flatMap((name) => [name, ...this.leadingTo(name)])) {
        addChange(changes, name, this.wasReplaced(name) ? 'deleted' : change);
      }
    }
    // Such a directory is reported without what is in it.
    const moved = new Set([...changes.keys()].filter((it) => changes.get(it) !== 'changed' && this.isDirectory(it)));
    const isInside = (name: string): boolean => [...ancestors(name)].some((step) => moved.has(step));
    for (const [path, route] of moved.size > 0 ? routes : []) {
      if (isInside(path) || route.some(isInside)) changes.set(path, 'deleted');
    }
    return changes;
  }

  /** Whether a link on the way to one of these has come, gone or got another target. */
  leadElsewhere(paths: readonly string[]): boolean {
    const now = new Links(this.folders.paths);
    const { routes } = this.links;
    return paths.some((path) => routes.has(path) && !isDeepStrictEqual(now.routeOf(path), routes.get(path)));
  }

  /** What has changed in some directories outside the folders since it was read. */
  changedIn(directories: readonly string[]): Map<string, PathChange> {
    const changes = new Map<string, PathChange>();
    for (const [path, time] of this.outside) {
      if (!directories.some((directory) => isWithin(path, directory))) continue;
      const stats = statsOf(path);
      // A directory such as `/tmp` changes all the time, which matters only if its entries were listed.
      const isPassedThrough = time !== undefined && stats?.isDirectory() && !this.listed.has(path);
      if (stats?.ctimeMs === time || (isPassedThrough && !this.isSearched(path))) continue;
      this.outside.set(path, stats?.ctimeMs);
      changes.set(path, 'deleted');
    }
    return changes;
  }

  private addDirectoriesAbove(path: string): void {
    for (const directory of ancestors(directoryOf(path))) {
      if (this.directories.has(directory)) return;
      this.directories.set(directory, undefined);
    }
  }

  /** An editor reports a directory that was deleted and made again as changed, and so it does one that got a file. */
  private wasReplaced(path: string): boolean {
    if (!this.directories.has(path)) return false;
    const [before, now] = [this.directories.get(path), identityOf(statsOf(path))];
    this.directories.set(path, now);
    return before !== now;
  }
}
