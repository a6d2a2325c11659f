import { isDeepStrictEqual } from 'node:util';

/** The files that are checked only because a checked file pulls them in, such as a module under `vendor`. */
export class PulledInFiles {
  private readonly byCaller = new Map<string, readonly string[]>();

  /** Tells whether that changes anything. */
  record(caller: string, paths: readonly string[] = []): boolean {
    if (isDeepStrictEqual(this.byCaller.get(caller) ?? [], paths)) return false;
    if (paths.length > 0) this.byCaller.set(caller, paths);
    else this.byCaller.delete(caller);
    return true;
  }

  /** Some files with all that they lead to, less what `breakwater.yaml` excludes. */
  addedTo(files: ReadonlySet<string>, isExcluded: (path: string) => boolean): ReadonlySet<string> {
    if (this.byCaller.size === 0) return files;
    const all = new Set(files);
    for (const caller of all) {
      for (const path of this.byCaller.get(caller) ?? []) if (!isExcluded(path)) all.add(path);
    }
    return all;
  }
}
