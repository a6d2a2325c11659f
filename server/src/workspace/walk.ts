import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import type { Skip } from '../engine/finding';
import { childOf, isWithin, nameOf } from '../engine/paths';
import { isHandled } from '../languages';
import { IgnoreRules, SKIPPED_DIRECTORIES } from './ignore-rules';
import { enginePath, errorCode, systemReason } from './native-paths';

export interface Found {
  /** Sorted. A file that can be reached in several ways is listed once, by its own path if that was reached. */
  readonly files: readonly string[];
  /** Directories that could not be listed. */
  readonly unreadable: readonly Skip[];
}

export function realPath(path: string): string {
  return enginePath(realpathSync.native(path));
}

/** The files that some language handles among `files` and below `directories`. Run it through `settle`. */
export function findFiles(directories: readonly string[], files: readonly string[] = []): Found {
  const byRealPath = new Map<string, string>();
  const visited = new Set<string>();
  const links: { path: string; rules: IgnoreRules }[] = [];
  const unreadable: Skip[] = [];

  const add = (path: string, real: string): void => {
    if (!byRealPath.has(real)) byRealPath.set(real, path);
  };

  const search = (directory: string, real: string, outer: IgnoreRules): void => {
    if (visited.has(real)) return;
    visited.add(real);
    let entries: Dirent[];
    try {
      entries = readdirSync(directory, { withFileTypes: true });
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return;
      unreadable.push({ path: directory, cause: 'refused', reason: `It cannot be listed: ${systemReason(error)}.` });
      return;
    }
    const rules = outer.within(directory, (name) => entries.some((entry) => entry.name === name));
    for (const entry of entries) {
      const path = childOf(directory, entry.name);
      if (entry.isFile()) {
        if (isHandled(path) && !rules.ignores(path, false))
          add(path, real === directory ? path : childOf(real, entry.name));
      } else if (entry.isDirectory()) {
        if (!SKIPPED_DIRECTORIES.has(entry.name) && !rules.ignores(path, true))
          search(path, childOf(real, entry.name), rules);
      } else if (entry.isSymbolicLink()) links.push({ path, rules });
    }
  };

  const roots = directories.flatMap((directory) => {
    const real = resolveLink(directory)?.real;
    return real === undefined ? [] : [{ directory, real }];
  });
  for (const { directory, real } of roots) search(directory, real, IgnoreRules.above(directory));
  for (const path of files) add(path, realPath(path));

  // Links come last, so that a file keeps its own name. The list grows as linked directories are searched.
  for (const { path, rules } of links) {
    const target = resolveLink(path);
    if (!target || rules.ignores(path, false)) continue;
    if (target.isFile && isHandled(path)) add(path, target.real);
    const leadsAbove = roots.some(({ real }) => isWithin(real, target.real));
    if (target.isDirectory && !leadsAbove && !SKIPPED_DIRECTORIES.has(nameOf(path)) && !rules.ignores(path, true)) {
      search(path, target.real, rules);
    }
  }
  return { files: [...byRealPath.values()].sort(), unreadable };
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
