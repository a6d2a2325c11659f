import { existsSync, readdirSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import type { Snapshot } from '../engine/queries/snapshot';
import { interned } from '../engine/text/interned';
import { childOf, directoryOf, isWithin, relativePath, resolvePath } from '../engine/text/paths';
import { FileFilter } from './file-filter';
import { superprojectOf } from './git-command';
import { IgnoreFiles } from './ignore-files';
import { readText } from './read';
import { findFiles, realPath, resolveLink, type FoundFiles } from './walk';

/** The files on disk. Remembering them is the project's job. */
export class DiskSnapshot implements Snapshot {
  readonly filter: FileFilter;
  /** It is asked several times of every file, and each answer takes a look into every directory above. */
  private readonly gitRoots: LRUCache<string, { root: string | undefined }> = new LRUCache({
    max: 2000,
    memoMethod: (path) =>
      directoryOf(path) === path || existsSync(childOf(path, '.git'))
        ? { root: superprojectOf(path) }
        : this.gitRoots.memo(directoryOf(path)),
  });

  constructor(
    /** They bound searches outside a git repository: the working directory, or an editor's folders. */
    private readonly folders: readonly string[],
    private readonly useGit = true,
    /** By directory, where its callers are searched for instead. */
    private readonly searchedFrom: ReadonlyMap<string, string> = new Map(),
    private readonly ignoreFiles = new IgnoreFiles(),
  ) {
    this.filter = new FileFilter(folders, useGit, ignoreFiles);
  }

  read(path: string): string | undefined {
    return readText(path);
  }

  exists(path: string): boolean {
    return existsSync(path);
  }

  list(directory: string): readonly string[] {
    try {
      return readdirSync(directory, { withFileTypes: true })
        .filter(
          (entry) => entry.isFile() || (entry.isSymbolicLink() && resolveLink(childOf(directory, entry.name))?.isFile),
        )
        .map((entry) => interned(childOf(directory, entry.name)))
        .sort();
    } catch {
      // The search for files reports a directory that cannot be listed.
      return [];
    }
  }

  walk(directory: string): readonly string[] {
    return this.search([directory]).files;
  }

  search(directories: readonly string[]): FoundFiles {
    // Matching patterns is most of a search's cost, and a filter remembers the answers.
    const areFolders = directories.every((directory) => this.folders.includes(directory));
    return findFiles(
      directories,
      [],
      areFolders ? this.filter : new FileFilter(directories, this.useGit, this.ignoreFiles),
    );
  }

  isIgnored(path: string): boolean {
    return this.filter.isIgnored(path);
  }

  withoutLinks(path: string): string {
    const real = existsSync(path) ? realPath(path) : path;
    if (real === path) return path;
    // The repository itself may be reached through a link, and its files keep that spelling.
    const repository = this.repositoryOf(path);
    return resolvePath(repository, relativePath(realPath(repository), real));
  }

  repositoryOf(path: string): string {
    const elsewhere = this.searchedFrom.get(path) ?? this.searchedFrom.get(directoryOf(path));
    return (
      elsewhere ??
      this.gitRoots.memo(path).root ??
      this.folders.find((folder) => isWithin(path, folder)) ??
      directoryOf(path)
    );
  }
}
