import type { Skip } from '../engine/model/finding';
import { ancestors, directoryOf, isWithin, nameOf, relativePath } from '../engine/text/paths';
import { FileFilter, SKIPPED_DIRECTORIES } from '../workspace/file-filter';
import { findFiles } from '../workspace/walk';
import { isUntitled } from './addresses';

export interface Listing {
  readonly files: ReadonlySet<string>;
  readonly unreadable: readonly Skip[];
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
    return relativePath(this.paths.length > 1 || path === folder ? this.baseOf(folder) : folder, path);
  }

  /** The nearest directory from which a folder's path is like no other's, so that `a/infra` and `b/infra` differ. */
  private baseOf(folder: string): string {
    const isDistinct = (base: string): boolean =>
      this.paths.every((other) => other === folder || !other.endsWith(`/${relativePath(base, folder)}`));
    const bases = [...ancestors(directoryOf(folder))];
    return bases.find(isDistinct) ?? bases.at(-1) ?? folder;
  }

  /** A path as it is typed in a terminal, which starts in the folder if there is only one. */
  fromRoot(path: string): string {
    const [folder, ...others] = this.paths;
    return folder === undefined || others.length > 0 || isUntitled(path) ? path : relativePath(folder, path);
  }

  list(useGit: boolean): Listing {
    const { files, unreadable } = findFiles(this.paths, [], new FileFilter(this.paths, useGit));
    return { files: new Set(files), unreadable };
  }

  /** Tells which paths the search passes over. It remembers what it reads, so it must not be kept for long. */
  ignoreTest(useGit: boolean): IgnoreTest {
    const filter = new FileFilter(this.paths, useGit);
    return (path, isDirectory) => {
      const isElsewhere = this.holderOf(path) === undefined;
      if (isElsewhere && [...ancestors(path)].some((step) => SKIPPED_DIRECTORIES.has(nameOf(step)))) return true;
      return filter.isIgnored(path, isDirectory);
    };
  }
}
