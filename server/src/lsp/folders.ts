import type { Skip } from '../engine/model/finding';
import { ancestors, directoryOf, isWithin, nameOf, relativePath } from '../engine/text/paths';
import { isUntitled } from './addresses';

export interface Listing {
  readonly files: ReadonlySet<string>;
  readonly unreadable: readonly Skip[];
}

/** The workspace's folders. Immutable. */
export class Folders {
  constructor(readonly paths: readonly string[]) {}

  holds(path: string): boolean {
    return this.paths.some((folder) => isWithin(path, folder));
  }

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
}
