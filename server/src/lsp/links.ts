import { lstatSync, readlinkSync, type Stats } from 'node:fs';
import { interned } from '../engine/text/interned';
import { ancestors, childOf, directoryOf, isWithin, nameOf, resolvePath } from '../engine/text/paths';
import { realPath, resolveLink } from '../workspace/walk';

const NO_LINKS: readonly string[] = [];

/** Undefined if there is nothing there, or nothing that may be looked at. */
export function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/**
 * The other names that symbolic links give to the paths it is asked about, as they were at that time. A watcher
 * reports a change under one name, and the project may have read the file under another.
 */
export class Links {
  /** By path, its name after each link on the way. The last has no link in it. Directories above are in here too. */
  readonly routes = new Map<string, readonly string[]>();
  /** By a name on some routes, the paths that those start from. */
  private readonly starts = new Map<string, string[]>();
  private readonly realFolders: readonly { folder: string; real: string }[];

  constructor(
    /** A folder may itself lie behind a link. The editor keeps that spelling, and so do the routes. */
    private readonly folders: readonly string[],
    private readonly onNewPath: (path: string, stats: Stats | undefined) => void = () => undefined,
  ) {
    this.realFolders = folders.map((folder) => ({ folder, real: resolveLink(folder)?.real ?? folder }));
  }

  routeOf(path: string): readonly string[] {
    const known = this.routes.get(path);
    if (known) return known;
    // This ends a circle of links.
    this.routes.set(interned(path), NO_LINKS);
    const route = this.follow(path);
    this.routes.set(path, route);
    for (const name of route) if (!this.starts.get(name)?.push(path)) this.starts.set(name, [path]);
    return route;
  }

  /** The names that lead to a path, through a link to it or to a directory above it. */
  leadingTo(path: string): string[] {
    if (this.starts.size === 0) return [];
    return [...ancestors(path)].flatMap((step) =>
      (this.starts.get(step) ?? []).map((start) => start + path.slice(step.length)),
    );
  }

  private follow(path: string): readonly string[] {
    const isTop = directoryOf(path) === path || this.folders.includes(path);
    const above = isTop ? NO_LINKS : this.routeOf(directoryOf(path));
    const route = above.map((directory) => childOf(directory, nameOf(path)));
    if (route.length === 0) {
      const stats = statsOf(path);
      this.onNewPath(path, stats);
      if (!isTop && stats?.isSymbolicLink()) route.push(...this.targetOf(path));
    }
    const last = route.at(-1);
    return last === undefined ? NO_LINKS : [...route, ...this.routeOf(last)];
  }

  /** Empty if the link has just gone. */
  private targetOf(link: string): string[] {
    try {
      const target = resolvePath(realPath(directoryOf(link)), readlinkSync(link));
      const holder = this.realFolders.find(({ real }) => isWithin(target, real));
      return [holder ? holder.folder + target.slice(holder.real.length) : target];
    } catch {
      return [];
    }
  }
}
