import { setTimeout as delay } from 'node:timers/promises';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import { InputError, messageOf } from '../engine/model/errors';
import type { FileReport } from '../engine/model/finding';
import { directoryOf } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { CHANGED, type Overview, type OverviewChange } from '../protocol';
import { printable } from '../report/plain-text';
import { Analysis, type Setup } from './analysis';
import { OpenDocuments, type Buffers } from './buffers';
import { CheckQueue } from './check-queue';
import type { Folders, IgnoreTest, Listing } from './folders';
import { PulledInFiles } from './pulled-in';
import { Results, type FileResult } from './results';
import type { ServerState } from './server-state';

const ANNOUNCE_MILLISECONDS = 250;
/** A longer text takes too long to check after every key, so it waits for a pause in the typing. */
const LONG_TEXT = 100_000;
const PAUSE_MILLISECONDS = 200;
/** More new files than this are a scan, with progress, that the user can cancel. */
const MANY_FILES = 200;

/** What the server knows of one editor window. It decides what to check again, and when. */
export class Session {
  readonly documents = new OpenDocuments();
  readonly results: Results;
  /** Called soon after anything was checked, for every client. */
  onAnnounced: ((change: OverviewChange) => void) | undefined;
  analysis: Analysis;
  listing: Listing = { files: new Set(), unreadable: [] };

  private readonly queue: CheckQueue;
  private readonly pulledIn = new PulledInFiles();
  private isRelistPending = false;
  private readonly warned = new Set<string>();
  private isIgnored: IgnoreTest | undefined;
  private lastTask: Promise<unknown> = Promise.resolve();
  private pendingTasks = 0;
  private wasCancelled = false;
  private announcement: NodeJS.Timeout | undefined;

  constructor(
    readonly connection: Connection,
    readonly client: ClientCapabilities,
    setup: Setup,
    readonly isExtension: boolean,
  ) {
    this.results = new Results(connection, () => this.buffers);
    this.analysis = new Analysis(setup, () => this.buffers, this.warnOnce);
    this.queue = new CheckQueue(connection, {
      check: (path, urgent) => this.check(path, urgent),
      cancelled: (unchecked) => this.scanCancelled(unchecked),
      changed: () => this.announce(),
    });
  }

  get buffers(): Buffers {
    return this.documents.buffers;
  }

  get setup(): Setup {
    return this.analysis.setup;
  }

  get folders(): Folders {
    return this.setup.folders;
  }

  get overview(): Overview {
    const whole = this.setup.settings.checkClosedFiles && this.folders.paths.length > 0;
    const finished = this.wasCancelled ? 'cancelled' : whole ? 'complete' : 'open-files';
    return {
      coverage: this.queue.busy || this.pendingTasks > 0 ? 'checking' : finished,
      files: this.listing.files.size,
      findings: this.results.findings.length,
      skipped: this.results.skipped.size,
      unchecked: this.results.unchecked.length,
    };
  }

  /** What a request may read. */
  snapshot(): ServerState {
    const { client, isExtension, analysis, buffers, folders, listing, results, overview } = this;
    return {
      ...{ client, isExtension, analysis, buffers, folders, listing, results, overview },
      pathOf: (uri) => this.documents.pathOf(uri),
      covers: (path) => this.covers(path),
      reportOf: (path) => this.reportOf(path),
    };
  }

  /** The same, once the folders have been searched again. Edits and plans must not depend on a missed file event. */
  async freshSnapshot(): Promise<ServerState> {
    await this.runTask(() => this.relist());
    return this.snapshot();
  }

  readonly warnOnce = (message: string): void => {
    if (!this.warned.has(message)) this.connection.console.warn(printable(message));
    this.warned.add(message);
  };

  logFailure(what: string, error: unknown): void {
    this.connection.console.error(`${what} failed: ${error instanceof Error ? String(error.stack) : String(error)}`);
  }

  /** Runs work after all that was asked for earlier, some of which waits for the client or for more file events. */
  runTask(task: () => unknown): Promise<unknown> {
    this.pendingTasks++;
    this.lastTask = this.lastTask
      .then(task)
      .catch((error: unknown) => this.logFailure('Following a change', error))
      .finally(() => {
        this.pendingTasks--;
        this.announce();
      });
    return this.lastTask;
  }

  /** Whether a file is the user's to check: in the workspace or open, and not ignored. */
  covers(path: string): boolean {
    if (this.listing.files.has(path)) return true;
    // A request can come before the folders have been searched, or before a watcher reports a new file.
    if (!isHandled(path) || !(this.buffers.get(path) ?? this.folders.holderOf(path))) return false;
    this.isIgnored ??= this.folders.ignoreTest(this.setup.trusted);
    return !this.isIgnored(path, false);
  }

  /** A file's report as it stands, without waiting for its turn. */
  reportOf(path: string): FileReport | undefined {
    try {
      return this.covers(path) ? this.analysis.checker.check(path) : undefined;
    } catch {
      // The file's own check turns the error into a diagnostic.
      return undefined;
    }
  }

  /** Forgets everything and checks it all again. */
  restart(changes: Partial<Setup> = {}): void {
    this.analysis = new Analysis({ ...this.setup, ...changes }, () => this.buffers, this.warnOnce);
    this.wasCancelled = false;
    this.listFiles();
    const { files } = this.listing;
    this.queue.add('urgent', this.buffers.paths);
    if (this.setup.settings.checkClosedFiles) this.queue.add('scanning', files);
    else
      this.queue.add(
        'stale',
        this.results.paths.filter((path) => files.has(path)),
      );
  }

  /** Searches the folders again, and follows the files that came or went. */
  relist(): void {
    const before = this.listing.files;
    this.listFiles();
    const { files } = this.listing;
    const added = [...files].filter((path) => !before.has(path));
    const removed = [...before].filter((path) => !files.has(path));
    // A new directory comes with one event, which says nothing of the lock file in it.
    const directories = [...new Set(added.map(directoryOf))];
    const neighbours = directories.flatMap((directory) => this.analysis.project.snapshot.list(directory));
    this.invalidate(neighbours, [...added, ...removed]);
    if (this.setup.settings.checkClosedFiles) this.queue.add(added.length > MANY_FILES ? 'scanning' : 'stale', added);
  }

  /** Tells the engine of files whose text changed and files that came or went, and rechecks what that affects. */
  invalidate(changed: Iterable<string>, moved: Iterable<string> = []): void {
    this.analysis.project.changed(changed);
    this.analysis.project.moved(moved);
    this.queue.add('stale', this.analysis.takeStale());
  }

  openedOrClosed(path: string, isNew: boolean): void {
    this.isIgnored = undefined;
    this.invalidate([path], isNew ? [path] : []);
    this.queue.add('urgent', [path]);
  }

  edited(path: string): void {
    if ((this.buffers.get(path)?.text.length ?? 0) > LONG_TEXT) this.queue.pause(PAUSE_MILLISECONDS);
    this.invalidate([path]);
    this.queue.add('urgent', [path]);
  }

  private listFiles(): void {
    const found = this.folders.list(this.setup.trusted);
    this.listing = { ...found, files: this.pulledIn.addedTo(found.files) };
    this.isIgnored = undefined;
    const { files, unreadable } = this.listing;
    const unlisted = new Map(unreadable.map((skip) => [skip.path, { findings: [], skipped: [skip] }]));
    for (const path of new Set([...unlisted.keys(), ...this.results.paths])) {
      if (!files.has(path) && !this.buffers.get(path)) this.results.set(path, unlisted.get(path));
    }
    this.queue.add('stale', this.buffers.paths);
  }

  private check(path: string, urgent: boolean): void {
    try {
      const closedIsWanted = this.setup.settings.checkClosedFiles && this.listing.files.has(path);
      const wanted = this.buffers.get(path) ? this.covers(path) : closedIsWanted;
      const result = wanted ? this.analysis.resultOf(path) : undefined;
      this.results.set(path, result, urgent && wanted);
      if (this.pulledIn.record(path, result?.pullsIn)) this.relistSoon();
    } catch (error) {
      this.results.set(path, error instanceof InputError ? error : this.crashed(path, error), urgent);
    }
  }

  /** Many files may call modules that the search passed over, and one more search serves them all. */
  private relistSoon(): void {
    if (this.isRelistPending) return;
    this.isRelistPending = true;
    void this.runTask(async () => {
      await delay(PAUSE_MILLISECONDS);
      this.isRelistPending = false;
      this.relist();
    });
  }

  private crashed(path: string, error: unknown): FileResult {
    this.logFailure(`Checking ${path}`, error);
    const reason = `Checking it failed, which is a bug in Breakwater: ${messageOf(error)}`;
    return { findings: [], skipped: [{ path, cause: 'rule', reason }] };
  }

  private scanCancelled(unchecked: readonly string[]): void {
    this.wasCancelled = true;
    // What an earlier scan found there may no longer hold, and nothing would withdraw it.
    for (const path of unchecked) if (!this.buffers.get(path)) this.results.set(path, undefined);
  }

  private announce(): void {
    this.announcement ??= setTimeout(() => {
      this.announcement = undefined;
      const change: OverviewChange = { ...this.overview, tree: this.results.takeChanged() };
      if (this.isExtension) void this.connection.sendNotification(CHANGED, change);
      this.onAnnounced?.(change);
    }, ANNOUNCE_MILLISECONDS);
  }
}
