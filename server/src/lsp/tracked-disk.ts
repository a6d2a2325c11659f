import { DiskSnapshot } from '../workspace/disk';
import { DiskAnswers } from '../workspace/disk-answers';
import type { IgnoreFiles } from '../workspace/ignore-files';
import type { FoundFiles } from '../workspace/walk';
import type { ReadPaths } from './read-paths';

/** The disk, with a record of every path that is looked at. */
export class TrackedDisk extends DiskSnapshot {
  /** The query graph does not follow these, and they change when the target of a dangling link appears. */
  readonly linkTargets = new DiskAnswers((path) => super.withoutLinks(path));

  constructor(
    folders: readonly string[],
    useGit: boolean,
    ignoreFiles: IgnoreFiles,
    private readonly reads: ReadPaths,
  ) {
    super(folders, useGit, undefined, ignoreFiles);
  }

  override read(path: string): string | undefined {
    this.reads.add(path);
    return super.read(path);
  }

  override exists(path: string): boolean {
    this.reads.add(path);
    return super.exists(path);
  }

  override list(directory: string): readonly string[] {
    this.reads.addDirectory(directory, 'listed');
    return super.list(directory);
  }

  override search(directories: readonly string[]): FoundFiles {
    for (const directory of directories) this.reads.addDirectory(directory, 'searched');
    const found = super.search(directories);
    for (const [link, wasEntered] of found.links) {
      if (wasEntered) this.reads.addDirectory(link, 'searched');
      else this.reads.add(link);
    }
    return found;
  }

  override withoutLinks(path: string): string {
    return this.reads.add(path).length === 0 ? super.withoutLinks(path) : this.linkTargets.get(path);
  }
}
