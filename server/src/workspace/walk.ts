import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import type { Skip } from '../engine/model/finding';
import { interned } from '../engine/text/interned';
import { absolutePath, childOf, isWithin } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { FileFilter } from './file-filter';
import { isAbsent, systemReason } from './system-errors';

export interface FoundFiles {
  /** Sorted. A file that can be reached in several ways is listed once, by its own path if that was reached. */
  readonly files: readonly string[];
  /** Directories that could not be listed, and names that cannot be opened. */
  readonly unreadable: readonly Skip[];
  /** The symbolic links that were met, each with whether the search went on behind it. */
  readonly links: ReadonlyMap<string, boolean>;
}

export function realPath(path: string): string {
  return absolutePath(realpathSync.native(path));
}

/** The files that some language handles among `files` and below `directories`. */
export function findFiles(
  directories: readonly string[],
  files: readonly string[] = [],
  filter = new FileFilter(directories),
): FoundFiles {
  const byRealPath = new Map<string, string>();
  const visited = new Set<string>();
  const links = new Map<string, boolean>();
  const unreadable: Skip[] = [];
  const skip = (path: string, reason: string): void => void unreadable.push({ path, cause: 'unreadable', reason });

  const add = (path: string, real: string): void => {
    if (!byRealPath.has(real)) byRealPath.set(real, interned(path));
  };

  const search = (directory: string, real: string): void => {
    if (visited.has(real)) return;
    visited.add(real);
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(directory, { withFileTypes: true });
    } catch (error) {
      if (!isAbsent(error)) skip(directory, `It cannot be listed: ${systemReason(error)}.`);
    }
    for (const entry of entries) {
      const path = childOf(directory, entry.name);
      const isDirectory = entry.isDirectory();
      if (entry.isSymbolicLink()) links.set(path, false);
      else if (!(isDirectory || (entry.isFile() && isHandled(path))) || filter.isIgnored(path, isDirectory)) continue;
      // Node lists such a name with U+FFFD for each invalid byte, and then cannot open it.
      else if (entry.name.includes('\ufffd') && !existsSync(path)) skip(path, 'Its name is not UTF-8. Rename it.');
      else if (isDirectory) search(path, childOf(real, entry.name));
      else add(path, real === directory ? path : childOf(real, entry.name));
    }
  };

  const roots = directories.flatMap((directory) => {
    const real = resolveLink(directory)?.real;
    return real === undefined ? [] : [{ directory, real }];
  });
  for (const { directory, real } of roots) search(directory, real);
  for (const path of files) add(path, realPath(path));

  // Links come last, so that a file keeps its own name. The list grows as linked directories are searched.
  for (const path of links.keys()) {
    const target = resolveLink(path);
    if (!target || filter.isIgnored(path)) continue;
    if (target.isFile && isHandled(path)) add(path, target.real);
    const leadsAbove = roots.some(({ real }) => isWithin(real, target.real));
    if (!target.isDirectory || leadsAbove || filter.isIgnored(path, true)) continue;
    links.set(path, true);
    search(path, target.real);
  }
  return { files: [...byRealPath.values()].sort(), unreadable, links };
}

/** Undefined for a link that dangles or loops, since there is nothing behind it to check. */
export function resolveLink(path: string): { real: string; isFile: boolean; isDirectory: boolean } | undefined {
  try {
    const stats = statSync(path);
    return { real: realPath(path), isFile: stats.isFile(), isDirectory: stats.isDirectory() };
  } catch {
    return undefined;
  }
}
