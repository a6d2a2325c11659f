import { existsSync } from 'node:fs';
import type { Snapshot } from '../engine/queries/snapshot';
import { ancestors, childOf, directoryOf, isWithin, nameOf } from '../engine/text/paths';
import { CONFIG_FILE } from '../workspace/config/format';
import { FileFilter, SKIPPED_DIRECTORIES } from '../workspace/file-filter';
import { gitDirectoriesOf } from '../workspace/git-command';
import { IgnoreFiles } from '../workspace/ignore-files';
import { withBuffers, type Buffers } from './buffers';
import type { Folders, Listing } from './folders';
import { ReadPaths } from './read-paths';
import { TrackedDisk } from './tracked-disk';

export type PathTest = (path: string, isDirectory: boolean) => boolean;

/** All that one analysis reads from the disk, and whether the part that its project cannot follow still holds. */
export class DiskInputs {
  readonly reads: ReadPaths;
  readonly ignoreFiles: IgnoreFiles;
  private readonly disk: TrackedDisk;
  private readonly disks: TrackedDisk[] = [];
  private readonly gitDirectories = new Set<string>();

  constructor(
    private readonly folders: Folders,
    private readonly useGit: boolean,
    buffers: () => Buffers,
    onOutside: () => void,
  ) {
    this.reads = new ReadPaths(folders, onOutside);
    this.ignoreFiles = new IgnoreFiles({
      // Git goes by the saved `.gitignore`.
      read: (path) => (nameOf(path) === CONFIG_FILE ? this.withBuffers(buffers) : this.disk).read(path),
      isRepository: (dotGit) => this.isRepository(dotGit),
    });
    this.disk = this.diskFor(folders.paths);
  }

  diskFor(folders: readonly string[]): TrackedDisk {
    const disk = new TrackedDisk(folders, this.useGit, this.ignoreFiles, this.reads);
    this.disks.push(disk);
    return disk;
  }

  withBuffers(buffers: () => Buffers): Snapshot {
    return withBuffers(this.disk, buffers, (path) => this.reads.add(path));
  }

  listFolders(): Listing {
    const { files, unreadable } = this.disk.search(this.folders.paths);
    return { files: new Set(files), unreadable };
  }

  /** Whether a file is left out although it is open. */
  isIgnored(path: string): boolean {
    const isDependency = (): boolean => [...ancestors(path)].some((step) => SKIPPED_DIRECTORIES.has(nameOf(step)));
    return (!this.folders.holds(path) && isDependency()) || this.disk.isIgnored(path);
  }

  /** For some paths, tells whether any search that was made would find them. */
  searchTest(paths: readonly string[]): PathTest {
    const steps = new Set([...new Set(paths.map(directoryOf))].flatMap((directory) => [...ancestors(directory)]));
    const roots = [...steps, ...paths].filter((step) => this.reads.searched.has(step));
    // A filter remembers each directory, and those that a build reports are not worth keeping.
    const filter = new FileFilter(roots, this.useGit, this.ignoreFiles);
    return (path, isDirectory) => roots.some((root) => isWithin(path, root)) && !filter.isIgnored(path, isDirectory);
  }

  isGitState(path: string): boolean {
    return [...this.gitDirectories].some((directory) => isWithin(path, directory));
  }

  /** Whether changes to these paths alter which files are ignored, or where a link leads. */
  areOutdatedBy(paths: readonly string[]): boolean {
    return (
      this.reads.leadElsewhere(paths) ||
      this.ignoreFiles.haveChanged(paths) ||
      this.disks.some(({ linkTargets }) => linkTargets.haveChanged(paths))
    );
  }

  private isRepository(dotGit: string): boolean {
    this.reads.add(dotGit);
    if (!existsSync(dotGit)) return false;
    if (!this.useGit) return true;
    const { own, common } = gitDirectoriesOf(directoryOf(dotGit));
    this.gitDirectories.add(own).add(common);
    for (const name of ['HEAD', 'index']) this.reads.add(childOf(own, name));
    for (const name of ['packed-refs', 'reftable/tables.list']) this.reads.add(childOf(common, name));
    this.reads.addDirectory(childOf(common, 'refs/heads'), 'searched');
    return true;
  }
}
