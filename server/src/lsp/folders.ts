import { existsSync } from 'node:fs';
import { InputError } from '../engine/errors';
import type { Skip } from '../engine/finding';
import { settle } from '../engine/lazy';
import { ancestors, childOf, directoryOf, isWithin, nameOf } from '../engine/paths';
import { IgnoreRules, SKIPPED_DIRECTORIES } from '../workspace/ignore-rules';
import { relativePath } from '../workspace/native-paths';
import { findFiles } from '../workspace/walk';
import { isUntitled } from './addresses';

export interface Listing {
  readonly files: ReadonlySet<string>;
  readonly unreadable: readonly Skip[];
  /** By folder, the mistake in a `breakwater.yaml` that kept it from being searched. */
  readonly faults: ReadonlyMap<string, InputError>;
}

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
    return relativePath(path, this.paths.length > 1 || path === folder ? directoryOf(folder) : folder);
  }

  /** A path as it is typed in a terminal, which starts in the folder if there is only one. */
  fromRoot(path: string): string {
    const [folder, ...others] = this.paths;
    return folder === undefined || others.length > 0 || isUntitled(path) ? path : relativePath(path, folder);
  }

  async list(): Promise<Listing> {
    const faults = new Map<string, InputError>();
    for (;;) {
      const searched = this.paths.filter((folder) => !faults.has(folder));
      try {
        const { files, unreadable } = await settle(() => findFiles(searched));
        return { files: new Set(files), unreadable, faults };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const directory = directoryOf(error.path);
        const spoilt = searched.filter((folder) => isWithin(folder, directory) || isWithin(directory, folder));
        for (const folder of spoilt.length > 0 ? spoilt : searched) faults.set(folder, error);
      }
    }
  }

  /** Tells which paths the search passes over. It remembers what it reads, so make one for each batch. */
  ignoring(): (path: string, isDirectory: boolean) => boolean {
    const known = new Map<string, IgnoreRules | 'ignored'>();
    const rulesIn = (directory: string): IgnoreRules | 'ignored' => {
      let rules = known.get(directory);
      if (!rules) {
        const isRoot = this.paths.includes(directory);
        const outer = isRoot ? IgnoreRules.above(directory) : rulesIn(directoryOf(directory));
        rules =
          outer === 'ignored' || (!isRoot && ignores(directory, true))
            ? 'ignored'
            : outer.within(directory, (name) => existsSync(childOf(directory, name)));
        known.set(directory, rules);
      }
      return rules;
    };
    const ignores = (path: string, isDirectory: boolean): boolean => {
      if (this.paths.includes(path)) return false;
      if (isDirectory && SKIPPED_DIRECTORIES.has(nameOf(path))) return true;
      if (this.holderOf(path) === undefined) {
        return [...ancestors(path)].some((step) => SKIPPED_DIRECTORIES.has(nameOf(step))) || IgnoreRules.excludes(path);
      }
      const rules = rulesIn(directoryOf(path));
      return rules === 'ignored' || rules.ignores(path, isDirectory);
    };
    return (path, isDirectory) => {
      try {
        return ignores(path, isDirectory);
      } catch (error) {
        // Checking the file reports the mistake.
        if (error instanceof InputError) return false;
        throw error;
      }
    };
  }
}
