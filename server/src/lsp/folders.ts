import { InputError } from '../engine/model/errors';
import type { Skip } from '../engine/model/finding';
import { ancestors, directoryOf, isWithin, nameOf, relativePath } from '../engine/text/paths';
import { FileFilter, SKIPPED_DIRECTORIES } from '../workspace/file-filter';
import { findFiles } from '../workspace/walk';
import { isUntitled } from './addresses';

export interface Listing {
  readonly files: ReadonlySet<string>;
  readonly unreadable: readonly Skip[];
  /** By folder, the mistake in a `breakwater.yaml` that kept it from being searched. */
  readonly mistakes: ReadonlyMap<string, InputError>;
}

export type IgnoreTest = (path: string, isDirectory: boolean) => boolean;

/** The workspace's folders. Immutable. */
export class Folders {
  constructor(readonly paths: readonly string[]) {}

  /** The innermost folder that holds a path. */
  holderOf(path: string): string | undefined {
    return this.paths.filter((folder) => isWithin(path, folder)).sort((a, b) => b.length - a.length)[0];
  }

  /** A path as the user knows it. */
  display(path: string): string {
    if (isUntitled(path)) return nameOf(directoryOf(path)) === '.untitled' ? 'Untitled' : nameOf(path);
    const folder = this.holderOf(path);
    if (folder === undefined) return path;
    return relativePath(this.paths.length > 1 || path === folder ? directoryOf(folder) : folder, path);
  }

  /** A path as it is typed in a terminal, which starts in the folder if there is only one. */
  fromRoot(path: string): string {
    const [folder, ...others] = this.paths;
    return folder === undefined || others.length > 0 || isUntitled(path) ? path : relativePath(folder, path);
  }

  /** A mistake in one folder's `breakwater.yaml` ends the search, which is then made again without that folder. */
  list(useGit: boolean): Listing {
    const mistakes = new Map<string, InputError>();
    for (;;) {
      const searched = this.paths.filter((folder) => !mistakes.has(folder));
      try {
        const { files, unreadable } = findFiles(searched, [], new FileFilter(searched, useGit));
        return { files: new Set(files), unreadable, mistakes };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const directory = directoryOf(error.path);
        const affected = searched.filter((folder) => isWithin(folder, directory) || isWithin(directory, folder));
        for (const folder of affected.length > 0 ? affected : searched) mistakes.set(folder, error);
      }
    }
  }

  /** Tells which paths the search passes over. It remembers what it reads, so it must not be kept for long. */
  ignoreTest(useGit: boolean): IgnoreTest {
    const filter = new FileFilter(this.paths, useGit);
    return (path, isDirectory) => {
      const isElsewhere = this.holderOf(path) === undefined;
      if (isElsewhere && [...ancestors(path)].some((step) => SKIPPED_DIRECTORIES.has(nameOf(step)))) return true;
      try {
        return filter.isIgnored(path, isDirectory);
      } catch (error) {
        // Checking the file reports the mistake.
        if (error instanceof InputError) return false;
        throw error;
      }
    };
  }
}
