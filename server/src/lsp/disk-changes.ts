import { FileChangeType, type FileEvent } from 'vscode-languageserver';
import { nameOf } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { resolveLink } from '../workspace/walk';
import { filePath } from './addresses';
import type { OutsideWatchers } from './outside-watchers';
import { addChange, type PathChange } from './read-paths';
import type { Scheduler } from './scheduler';
import type { TaskQueue } from './task-queue';

/** A branch switch arrives as many notifications, and is dealt with once. */
const GATHER_MILLISECONDS = 50;
const GIT_STATE = /\/\.git\/(.+\/)?(HEAD|index|info(\/exclude)?|packed-refs|refs\/heads\/.+|reftable\/tables\.list)$/;

const CHANGES: Record<FileChangeType, PathChange> = {
  [FileChangeType.Created]: 'created',
  [FileChangeType.Changed]: 'changed',
  [FileChangeType.Deleted]: 'deleted',
};

/** Follows files that are created, changed or deleted outside the editor. */
export class DiskChanges {
  /** Has the client watch all that has been read outside the folders. */
  readonly watchOutsideSoon: () => void;
  private waiting = new Map<string, PathChange>();
  private readonly followSoon: () => void;

  constructor(
    private readonly scheduler: Scheduler,
    tasks: TaskQueue,
    /** Absent if the client cannot watch outside its folders. */
    watchers: OutsideWatchers | undefined,
  ) {
    this.followSoon = tasks.gathering(GATHER_MILLISECONDS, () => {
      const reported = this.waiting;
      this.waiting = new Map();
      this.follow(reported);
    });
    this.watchOutsideSoon = watchers
      ? tasks.gathering(GATHER_MILLISECONDS, () => this.watchOutside(watchers))
      : () => undefined;
  }

  report(events: readonly FileEvent[]): void {
    for (const { uri, type } of events) {
      const path = filePath(uri);
      if (path === undefined || (path.includes('/.git/') && !GIT_STATE.test(path))) continue;
      addChange(this.waiting, path, CHANGES[type]);
      this.followSoon();
    }
  }

  /** A save is the only sign of a new file, or of a commit, in a client that watches nothing. */
  saved(uri: string): void {
    const isListed = this.scheduler.files.listing.files.has(filePath(uri) ?? '');
    this.report([{ uri, type: isListed ? FileChangeType.Changed : FileChangeType.Created }]);
    this.followCommit();
  }

  private async watchOutside(watchers: OutsideWatchers): Promise<void> {
    const { inputs, setup } = this.scheduler.analysis;
    const directories = await watchers.extendTo(inputs.reads, setup.folders);
    // Nothing was reported of them between the reading and now.
    const missed = directories.length > 0 && this.scheduler.analysis.inputs.reads.changedIn(directories);
    if (missed && missed.size > 0) this.follow(missed);
  }

  /** Tells whether `HEAD` has moved. */
  private followCommit(): boolean {
    const hasMoved = this.scheduler.analysis.lastCommit?.hasMoved() === true;
    if (hasMoved) this.scheduler.restart({ raised: [] });
    return hasMoved;
  }

  private follow(reported: ReadonlyMap<string, PathChange>): void {
    const { inputs, lastCommit, setup } = this.scheduler.analysis;
    const changes = inputs.reads.concernedBy(reported);
    const paths = [...changes.keys()];
    const concernsGit = paths.some((path) => inputs.isGitState(path));
    if (concernsGit && this.followCommit()) return;

    const moved = this.movedInSearches(changes);
    // A directory can bring a `.gitignore` that matches tracked files.
    const mayTrackOthers = concernsGit || moved.length > 0 || paths.some((path) => nameOf(path) === '.gitignore');
    const isOutdated =
      inputs.areOutdatedBy(paths) ||
      paths.some((path) => nameOf(path) === '.gitmodules' && changes.get(path) !== 'changed') ||
      (mayTrackOthers && inputs.ignoreFiles.tracksOtherFiles()) ||
      lastCommit?.isOutdatedBy(concernsGit ? undefined : paths);
    if (isOutdated) {
      this.scheduler.restart();
      return;
    }
    this.scheduler.analysis.project.movedUnseen(paths.filter((path) => changes.get(path) !== 'changed'));
    this.scheduler.invalidate(paths, moved);
    if (moved.some((path) => setup.folders.holds(path))) this.scheduler.relist();
    if (paths.some((path) => inputs.reads.outside.has(path))) this.watchOutsideSoon();
  }

  /** What came or went where it changes the result of a search. Searching again is slow, and a build makes many files. */
  private movedInSearches(changes: ReadonlyMap<string, PathChange>): string[] {
    const { analysis, files } = this.scheduler;
    const { inputs, setup } = analysis;
    const isFound = inputs.searchTest([...changes.keys()]);
    return [...changes].flatMap(([path, change]) => {
      const isListed = files.listing.files.has(path);
      if (inputs.isGitState(path) || (isListed && change !== 'deleted')) return [];
      // Some watchers report a new file as changed.
      if (change === 'changed' && !(isHandled(path) && setup.folders.holds(path))) return [];
      if (isListed || (isHandled(path) && isFound(path, false))) return [path];
      return isFound(path, true) && (inputs.reads.isDirectory(path) || resolveLink(path)?.isDirectory) ? [path] : [];
    });
  }
}
