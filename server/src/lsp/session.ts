import { existsSync } from 'node:fs';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import type { ModuleUse } from '../engine/check/modules';
import { InputError, messageOf } from '../engine/model/errors';
import type { FileReport } from '../engine/model/finding';
import { directoryOf } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { CHANGED, type Change, type EditorSettings, type Overview } from '../protocol';
import type { BuiltInPacks } from '../workspace/host';
import { Analysis } from './analysis';
import { OpenDocuments, type Buffers } from './buffers';
import type { Folders, Listing } from './folders';
import { startProgress } from './progress';
import { Queue } from './queue';
import { Results } from './results';

export interface Setup {
  readonly packs: BuiltInPacks;
  readonly folders: Folders;
  readonly settings: EditorSettings;
  readonly trusted: boolean;
  readonly raised: readonly ModuleUse[];
}

const ANNOUNCE_MILLISECONDS = 250;
/** A file that takes longer than this to check waits for a pause in the typing. */
const SLOW_MILLISECONDS = 50;
/** More new files than this are a scan, with progress, that the user can cancel. */
const MANY_FILES = 200;

/** What the server knows of one editor window, and the upkeep of its diagnostics. */
export class Session {
  readonly documents = new OpenDocuments((path) => !existsSync(path));
  readonly results = new Results(
    () => this.buffers,
    (params) => void this.connection.sendDiagnostics(params),
  );
  analysis: Analysis;
  listing: Listing = { files: new Set(), unreadable: [], faults: new Map() };

  private readonly queue = new Queue({
    check: (path, urgent) => this.check(path, urgent),
    startProgress: (cancel) => startProgress(this.connection, cancel),
    cancelled: (unchecked) => this.cancelled(unchecked),
    changed: () => this.announce(),
  });
  /** For each file that was asked about and that the listing lacks, whether it is ignored. */
  private readonly ignored = new Map<string, boolean>();
  private readonly slow = new Map<string, { milliseconds: number; timer?: NodeJS.Timeout }>();
  private readonly warned = new Set<string>();
  private upkeep: Promise<void> = Promise.resolve();
  private chores = 0;
  private wasCancelled = false;
  private announcing: NodeJS.Timeout | undefined;

  constructor(
    readonly connection: Connection,
    readonly client: ClientCapabilities,
    public setup: Setup,
    readonly isExtension: boolean,
  ) {
    this.analysis = this.analyse();
  }

  get buffers(): Buffers {
    return this.documents.buffers;
  }

  get trusted(): boolean {
    return this.setup.trusted;
  }

  get folders(): Folders {
    return this.setup.folders;
  }

  get overview(): Overview {
    const whole = this.setup.settings.checkClosedFiles && this.folders.paths.length > 0;
    const settled = this.wasCancelled ? 'cancelled' : whole ? 'complete' : 'open-files';
    return {
      coverage: this.queue.busy || this.chores > 0 ? 'checking' : settled,
      files: this.listing.files.size,
      ...this.results.totals,
    };
  }

  warn(message: string): void {
    if (!this.warned.has(message)) this.connection.console.warn(message);
    this.warned.add(message);
  }

  /** Runs work that changes the listing or the setup, after any such work that is under way. */
  chore(work: () => Promise<unknown>): Promise<void> {
    this.chores++;
    this.upkeep = this.upkeep
      .then(async () => {
        await work();
      })
      .catch((error: unknown) => this.logFailure('Following a change', error))
      .finally(() => {
        this.chores--;
        this.announce();
      });
    return this.upkeep;
  }

  /** Whether a file is the user's to check: in the workspace or open, and not ignored. */
  async covers(path: string): Promise<boolean> {
    if (this.listing.files.has(path)) return true;
    // A request can come before the folders have been searched, or before a watcher reports a new file.
    if (!isHandled(path) || !(this.buffers.get(path) ?? this.folders.holderOf(path))) return false;
    const ignored = this.ignored.get(path) ?? this.folders.ignoring(this.setup.trusted)(path, false);
    this.ignored.set(path, ignored);
    return !ignored;
  }

  /** A file's report as it stands, without waiting for its turn. */
  async reportOf(path: string): Promise<FileReport | undefined> {
    const result = (await this.covers(path)) ? await this.resultOf(path) : undefined;
    return result instanceof InputError ? undefined : result;
  }

  /** Forgets everything and checks it all again. Call it in a chore. */
  async restart(changes: Partial<Setup> = {}): Promise<void> {
    this.setup = { ...this.setup, ...changes };
    this.analysis = this.analyse();
    this.wasCancelled = false;
    await this.list();
    for (const path of this.buffers.paths) this.queue.addUrgent(path);
    if (this.setup.settings.checkClosedFiles) this.queue.addScan(this.listing.files);
    else this.queue.addStale(this.results.paths.filter((path) => this.listing.files.has(path)));
  }

  /** Searches the folders again, and follows the files that came or went. Call it in a chore. */
  async relist(): Promise<void> {
    const before = this.listing.files;
    await this.list();
    const { files } = this.listing;
    const added = [...files].filter((path) => !before.has(path));
    const removed = [...before].filter((path) => !files.has(path));
    // A directory comes with one event, which says nothing of the lock file in it.
    const neighbours = [...new Set(added.map(directoryOf))].flatMap((path) =>
      this.analysis.project.snapshot.list(path),
    );
    this.touch(neighbours, [...added, ...removed]);
    if (!this.setup.settings.checkClosedFiles) return;
    if (added.length > MANY_FILES) this.queue.addScan(added);
    else this.queue.addStale(added);
  }

  /** Tells the engine of files whose text changed and files that came or went, and rechecks what that affects. */
  touch(changed: Iterable<string>, moved: Iterable<string> = []): void {
    this.analysis.project.changed(changed);
    this.analysis.project.moved(moved);
    this.queue.addStale(this.analysis.checker.takeStale());
  }

  openedOrClosed(path: string, isNew: boolean): void {
    this.ignored.delete(path);
    this.slow.delete(path);
    this.touch([path], isNew ? [path] : []);
    this.queue.addUrgent(path);
  }

  edited(path: string): void {
    const recheck = (): void => {
      this.touch([]);
      this.queue.addUrgent(path);
    };
    this.analysis.project.changed([path]);
    const slow = this.slow.get(path);
    clearTimeout(slow?.timer);
    if (slow) slow.timer = setTimeout(recheck, Math.min(slow.milliseconds, 500));
    else recheck();
  }

  private analyse(): Analysis {
    return new Analysis({ ...this.setup, buffers: () => this.buffers, warn: (message) => this.warn(message) });
  }

  private async list(): Promise<void> {
    this.listing = this.folders.list(this.setup.trusted);
    this.ignored.clear();
    const { files, unreadable, faults } = this.listing;
    const others = new Map<string, FileReport | InputError>(faults);
    for (const skip of unreadable) others.set(skip.path, { path: skip.path, findings: [], skipped: [skip] });
    for (const [path, result] of others) this.results.set(path, result);
    for (const path of this.results.paths) {
      if (!files.has(path) && !others.has(path) && !this.buffers.get(path)) this.results.set(path, undefined);
    }
    this.queue.addStale(this.buffers.paths);
  }

  private async check(path: string, urgent: boolean): Promise<void> {
    const { analysis } = this;
    const buffer = this.buffers.get(path);
    const started = process.cpuUsage();
    const wanted = buffer
      ? await this.covers(path)
      : this.setup.settings.checkClosedFiles && this.listing.files.has(path);
    const result = wanted ? await this.resultOf(path) : undefined;
    // Whatever overtook this check has queued the file again.
    if (analysis !== this.analysis || buffer !== this.buffers.get(path)) return;
    this.results.set(path, result, urgent && wanted);
    if (!urgent || !buffer) return;
    const milliseconds = process.cpuUsage(started).user / 1000;
    if (milliseconds > SLOW_MILLISECONDS && buffer.text.length > 25_000) this.slow.set(path, { milliseconds });
    else this.slow.delete(path);
  }

  private async resultOf(path: string): Promise<FileReport | InputError> {
    try {
      return this.analysis.checker.check(path);
    } catch (error) {
      if (error instanceof InputError) return error;
      this.logFailure(`Checking ${path}`, error);
      const reason = `Checking it failed, which is a bug in Breakwater: ${messageOf(error)}`;
      return { path, findings: [], skipped: [{ path, cause: 'rule', reason }] };
    }
  }

  private cancelled(unchecked: readonly string[]): void {
    this.wasCancelled = true;
    // What an earlier scan found there may no longer hold, and nothing would withdraw it.
    for (const path of unchecked) if (!this.buffers.get(path)) this.results.set(path, undefined);
  }

  private announce(): void {
    if (!this.isExtension) return;
    this.announcing ??= setTimeout(() => {
      this.announcing = undefined;
      const change: Change = { ...this.overview, tree: this.results.takeChanged() };
      void this.connection.sendNotification(CHANGED, change);
    }, ANNOUNCE_MILLISECONDS);
  }

  logFailure(what: string, error: unknown): void {
    this.connection.console.error(`${what} failed: ${error instanceof Error ? String(error.stack) : String(error)}`);
  }
}
