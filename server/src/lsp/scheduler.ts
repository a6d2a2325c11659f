import type { Connection } from 'vscode-languageserver';
import { InputError, messageOf } from '../engine/model/errors';
import { directoryOf, nameOf } from '../engine/text/paths';
import type { Overview } from '../protocol';
import { CONFIG_FILE } from '../workspace/config/format';
import { Analysis, type AnalysisHooks, type Setup } from './analysis';
import { CheckQueue } from './check-queue';
import { CheckedFiles } from './checked-files';
import { statsOf } from './links';
import { prepareMemoryFor } from './memory';
import type { FileResult, Results } from './results';
import type { TaskQueue } from './task-queue';

/** A longer text takes too long to check after every key, so it waits for a pause in the typing. */
const LONG_TEXT = 100_000;
const PAUSE_MILLISECONDS = 200;
/** More new files than this are a scan, with progress, that the user can cancel. */
const MANY_FILES = 200;

interface SchedulerHooks extends AnalysisHooks {
  readonly logFailure: (what: string, error: unknown) => void;
  readonly onProgress: () => void;
  readonly onIdle: (milliseconds: number) => void;
}

/** Decides what to check again, and when. */
export class Scheduler {
  analysis: Analysis;
  readonly files: CheckedFiles;
  private readonly queue: CheckQueue;
  /** Many files may call modules that the search passed over, and one more search serves them all. */
  private readonly relistSoon: () => void;
  private readonly followExclusionsSoon: () => void;
  private readonly editedSettings = new Set<string>();
  private wasCancelled = false;
  private hasRestarted = true;

  constructor(
    connection: Connection,
    setup: Setup,
    private readonly tasks: TaskQueue,
    private readonly results: Results,
    private readonly hooks: SchedulerHooks,
  ) {
    this.analysis = new Analysis(setup, hooks);
    this.files = new CheckedFiles(() => this.analysis, hooks.buffers);
    this.queue = new CheckQueue(connection, {
      check: (path, urgent) => this.check(path, urgent),
      cancelled: (unchecked) => this.scanCancelled(unchecked),
      changed: hooks.onProgress,
      idle: hooks.onIdle,
    });
    this.relistSoon = tasks.gathering(PAUSE_MILLISECONDS, () => this.relist());
    this.followExclusionsSoon = tasks.gathering(PAUSE_MILLISECONDS, () => {
      const paths = [...this.editedSettings];
      this.editedSettings.clear();
      if (this.analysis.inputs.ignoreFiles.haveChanged(paths)) this.restart();
    });
  }

  get coverage(): Overview['coverage'] {
    const { settings, folders } = this.analysis.setup;
    if (this.queue.busy || this.tasks.busy) return 'checking';
    if (this.wasCancelled) return 'cancelled';
    return settings.checkClosedFiles && folders.paths.length > 0 ? 'complete' : 'open-files';
  }

  /** Whether everything is being checked from the start, so that counts would be too low. */
  get isScanning(): boolean {
    return this.hasRestarted && this.coverage === 'checking';
  }

  /** True once for each scan, when it is over. */
  takeEndOfScan(): boolean {
    const hasEnded = this.hasRestarted && !this.isScanning;
    if (hasEnded) this.hasRestarted = false;
    return hasEnded;
  }

  /** Forgets everything and checks it all again. */
  restart(changes: Partial<Setup> = {}): void {
    this.analysis = new Analysis({ ...this.analysis.setup, ...changes }, this.hooks);
    this.wasCancelled = false;
    this.hasRestarted = true;
    this.listFiles();
    this.queue.add('urgent', this.hooks.buffers().paths);
    if (this.analysis.setup.settings.checkClosedFiles) this.queue.add('scanning', this.files.listing.files);
    else
      this.queue.add(
        'stale',
        this.results.paths.filter((path) => this.files.listing.files.has(path)),
      );
  }

  /** Searches the folders again, and follows the files that came or went. */
  relist(): void {
    const before = this.files.listing.files;
    this.listFiles();
    const { files } = this.files.listing;
    const added = [...files].filter((path) => !before.has(path));
    const removed = [...before].filter((path) => !files.has(path));
    // A client that watches nothing does not tell of the lock file beside a new file.
    const directories = [...new Set(added.map(directoryOf))];
    const neighbours = directories.flatMap((directory) => this.analysis.project.snapshot.list(directory));
    this.invalidate(neighbours, [...added, ...removed]);
    if (!this.analysis.setup.settings.checkClosedFiles) return;
    this.queue.add(added.length > MANY_FILES ? 'scanning' : 'stale', added);
  }

  /** Tells the engine of files whose text changed and files that came or went, and rechecks what that affects. */
  invalidate(changed: Iterable<string>, moved: Iterable<string> = []): void {
    this.analysis.project.changed(changed);
    this.analysis.project.moved(moved);
    this.queue.add('stale', this.analysis.takeStale());
  }

  openedOrClosed(path: string): void {
    this.followBuffer(path, statsOf(path)?.isFile() ? [] : [path]);
  }

  edited(path: string): void {
    const isLong = (this.hooks.buffers().get(path)?.text.length ?? 0) > LONG_TEXT;
    // Each key in the settings concerns every file below them.
    if (isLong || nameOf(path) === CONFIG_FILE) this.queue.pause(PAUSE_MILLISECONDS);
    this.followBuffer(path, []);
  }

  private followBuffer(path: string, moved: readonly string[]): void {
    const names = [path, ...this.analysis.inputs.reads.leadingTo(path)];
    for (const name of names.filter((it) => nameOf(it) === CONFIG_FILE)) {
      this.editedSettings.add(name);
      this.followExclusionsSoon();
    }
    this.invalidate(names, moved);
    this.queue.add('urgent', [path]);
  }

  private listFiles(): void {
    this.files.list();
    const { files, unreadable } = this.files.listing;
    prepareMemoryFor(files.size);
    const buffers = this.hooks.buffers();
    const unlisted = new Map(unreadable.map((skip) => [skip.path, { findings: [], skipped: [skip] }]));
    for (const path of new Set([...unlisted.keys(), ...this.results.paths])) {
      if (!files.has(path) && !buffers.get(path)) this.results.set(path, unlisted.get(path));
    }
    this.queue.add('stale', buffers.paths);
  }

  private check(path: string, urgent: boolean): void {
    let pullsIn: FileResult['pullsIn'];
    try {
      const isShown = this.files.isShown(path);
      const result = isShown ? this.analysis.resultOf(path) : undefined;
      pullsIn = result?.pullsIn;
      this.results.set(path, result, urgent && isShown);
    } catch (error) {
      this.results.set(path, error instanceof InputError ? error : this.crashed(path, error), urgent);
    }
    if (this.files.pulledIn.record(path, pullsIn)) this.relistSoon();
  }

  private crashed(path: string, error: unknown): FileResult {
    this.hooks.logFailure(`Checking ${path}`, error);
    const reason = `Checking it failed, which is a bug in Breakwater: ${messageOf(error)}`;
    return { findings: [], skipped: [{ path, cause: 'rule', reason }] };
  }

  private scanCancelled(unchecked: readonly string[]): void {
    this.wasCancelled = true;
    // What an earlier scan found there may no longer hold, and nothing would withdraw it.
    for (const path of unchecked) if (!this.hooks.buffers().get(path)) this.results.set(path, undefined);
  }
}
