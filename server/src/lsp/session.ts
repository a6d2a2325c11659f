import { isDeepStrictEqual } from 'node:util';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import type { FileReport } from '../engine/model/finding';
import { NO_FOLLOW_UPS, type FollowUps, type Overview } from '../protocol';
import { printable } from '../report/plain-text';
import type { Analysis, Setup } from './analysis';
import { Announcer } from './announcer';
import { OpenDocuments, type Buffers } from './buffers';
import { DiskChanges } from './disk-changes';
import type { Folders, Listing } from './folders';
import { readFollowUps } from './follow-ups';
import { OutsideWatchers } from './outside-watchers';
import { Results } from './results';
import { Scheduler } from './scheduler';
import type { ServerState } from './server-state';
import { TaskQueue } from './task-queue';

/** One editor window. It puts the parts of the server together, and gives requests their read-only state. */
export class Session {
  readonly documents = new OpenDocuments();
  readonly results: Results;
  readonly scheduler: Scheduler;
  readonly diskChanges: DiskChanges;
  private readonly announcer: Announcer;
  private readonly tasks: TaskQueue;
  private revision = {};
  private readonly warned = new Set<string>();
  private followUps = NO_FOLLOW_UPS;

  constructor(
    readonly connection: Connection,
    readonly client: ClientCapabilities,
    setup: Setup,
    readonly isExtension: boolean,
  ) {
    const buffers = (): Buffers => this.buffers;
    const refreshesLenses = client.workspace?.codeLens?.refreshSupport === true;
    this.announcer = new Announcer(
      connection,
      { isExtension, refreshesLenses },
      { overview: () => this.overview, takeChanged: () => this.takeChanged() },
    );
    this.results = new Results(connection, buffers);
    this.tasks = new TaskQueue((error) => this.logFailure('Following a change', error), this.changed);
    this.scheduler = new Scheduler(connection, setup, this.tasks, this.results, {
      buffers,
      warn: this.warnOnce,
      logFailure: (what, error) => this.logFailure(what, error),
      onProgress: this.changed,
      onIdle: (milliseconds) => {
        this.revision = {};
        this.announcer.checkEnded(milliseconds);
      },
      onReadOutside: () => this.diskChanges.watchOutsideSoon(),
    });
    const { dynamicRegistration, relativePatternSupport } = client.workspace?.didChangeWatchedFiles ?? {};
    const canWatch = dynamicRegistration === true && relativePatternSupport === true;
    const watchers = canWatch ? new OutsideWatchers(connection, this.warnOnce) : undefined;
    this.diskChanges = new DiskChanges(this.scheduler, this.tasks, watchers);
  }

  get buffers(): Buffers {
    return this.documents.buffers;
  }

  get analysis(): Analysis {
    return this.scheduler.analysis;
  }

  get setup(): Setup {
    return this.analysis.setup;
  }

  get folders(): Folders {
    return this.setup.folders;
  }

  get listing(): Listing {
    return this.scheduler.files.listing;
  }

  get overview(): Overview {
    return {
      coverage: this.scheduler.coverage,
      files: this.listing.files.size,
      findings: this.results.findings.length,
      skipped: this.results.skipped.size,
      unchecked: this.results.unchecked.length,
    };
  }

  /** What a request may read. */
  snapshot(): ServerState {
    const { client, isExtension, analysis, buffers, folders, listing, results, followUps, revision } = this;
    return {
      ...{ client, isExtension, analysis, buffers, folders, listing, results, followUps, revision },
      isScanning: this.scheduler.isScanning,
      coverage: this.scheduler.coverage,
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

  /** The same, once the changes that were reported have been taken in. Unlike a search, that announces nothing. */
  async settledSnapshot(): Promise<ServerState> {
    await this.tasks.settled();
    return this.snapshot();
  }

  /** Gives those that are kept. */
  setFollowUps(sent: unknown): FollowUps {
    this.followUps = readFollowUps(this.analysis, sent);
    const raised = this.followUps.runs.flatMap((run) => run.raised);
    if (!isDeepStrictEqual(raised, this.setup.raised)) this.restart({ raised });
    this.results.markChanged();
    this.changed();
    return this.followUps;
  }

  readonly warnOnce = (message: string): void => {
    if (!this.warned.has(message)) this.connection.console.warn(printable(message));
    this.warned.add(message);
  };

  logFailure(what: string, error: unknown): void {
    this.connection.console.error(`${what} failed: ${error instanceof Error ? String(error.stack) : String(error)}`);
  }

  runTask(task: () => unknown): Promise<unknown> {
    return this.tasks.run(task);
  }

  restart(changes?: Partial<Setup>): void {
    this.scheduler.restart(changes);
  }

  private readonly changed = (): void => {
    this.revision = {};
    this.announcer.announceSoon();
  };

  private relist(): void {
    if (this.analysis.inputs.ignoreFiles.haveChanged()) this.scheduler.restart();
    else this.scheduler.relist();
  }

  private covers(path: string): boolean {
    return this.scheduler.files.covers(path);
  }

  private reportOf(path: string): FileReport | undefined {
    try {
      return this.covers(path) ? this.analysis.checker.check(path) : undefined;
    } catch {
      // The file's own check turns the error into a diagnostic.
      return undefined;
    }
  }

  private takeChanged(): boolean {
    // A scan that follows a commit can change what the view says of a root, and none of its findings.
    if (this.scheduler.takeEndOfScan()) this.results.markChanged();
    return this.results.takeChanged();
  }
}
