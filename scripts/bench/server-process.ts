import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { CHANGED, type InitializationOptions, type Overview, type OverviewChange } from '../../server/src/protocol';
import { breakwater } from './measure';

/** In milliseconds. A busy machine inflates the clock, and the CPU time leaves out every wait. */
export interface Duration {
  readonly clock: number;
  readonly cpu: number;
}

export const addressOf = (path: string): string => URI.file(path).toString();

/** The built server, with a client that asks what the extension asks. */
export class ServerProcess {
  /** By address, how many diagnostics a file has. */
  readonly counts = new Map<string, number>();
  /** How many times diagnostics have been published. */
  publications = 0;
  private readonly events = new EventEmitter();
  private readonly child = spawn(process.execPath, breakwater('lsp', '--stdio').slice(1), {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  readonly connection = createProtocolConnection(
    new StreamMessageReader(this.child.stdout),
    new StreamMessageWriter(this.child.stdin),
  );

  async start(folder: string): Promise<void> {
    this.connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
      this.counts.set(params.uri, params.diagnostics.length);
      this.publications++;
      this.events.emit(`${params.uri} ${params.version ?? ''}`);
    });
    this.connection.onNotification(CHANGED, ({ tree }: OverviewChange) => {
      // A request that is still under way when the server is stopped fails.
      if (tree) this.topRows().catch(() => undefined);
    });
    this.connection.listen();
    await this.connection.sendRequest('initialize', {
      processId: null,
      workspaceFolders: [{ uri: addressOf(folder), name: 'bench' }],
      capabilities: { textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } } },
      initializationOptions: { trusted: true, overview: true } satisfies InitializationOptions,
    });
    await this.connection.sendNotification('initialized', {});
  }

  stop(): void {
    this.connection.dispose();
    this.child.kill();
  }

  overview(): Promise<Overview> {
    return this.connection.sendRequest('breakwater/overview', {});
  }

  topRows(): Promise<unknown> {
    return this.connection.sendRequest('breakwater/tree', {});
  }

  async idle(): Promise<void> {
    while ((await this.overview()).coverage === 'checking') await setTimeout(20);
  }

  /** Opens a file with this text, and waits for all that follows from it. */
  async open(path: string, text: string): Promise<TextDocument> {
    const textDocument = { uri: addressOf(path), languageId: '', version: 0, text };
    await this.sendAndAwaitDiagnostics('textDocument/didOpen', { textDocument });
    await this.idle();
    return TextDocument.create(textDocument.uri, '', 0, text);
  }

  /** Replaces a part of an open file, and waits for the file's own diagnostics. */
  async replace(document: TextDocument, start: number, end: number, text: string): Promise<void> {
    const contentChanges = [{ range: { start: document.positionAt(start), end: document.positionAt(end) }, text }];
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    await this.sendAndAwaitDiagnostics('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
  }

  async close({ uri }: TextDocument): Promise<void> {
    await this.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
    await this.idle();
  }

  async time(work: () => Promise<unknown>): Promise<Duration> {
    const [cpu, started] = [this.cpuTime(), performance.now()];
    await work();
    const clock = performance.now() - started;
    // Linux brings the count up to date when the server sleeps.
    await setTimeout(2);
    return { clock, cpu: this.cpuTime() - cpu };
  }

  /** Resident memory, which includes Node itself. */
  megabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.child.pid)], { encoding: 'utf8' })) / 1024;
  }

  /** How long the busiest thread has run. */
  private cpuTime(): number {
    const threads = `/proc/${String(this.child.pid)}/task`;
    const times = readdirSync(threads).map((id) => parseInt(readFileSync(`${threads}/${id}/schedstat`, 'utf8')));
    return Math.max(...times) / 1e6;
  }

  private async sendAndAwaitDiagnostics(
    method: string,
    params: { textDocument: { uri: string; version: number }; contentChanges?: unknown },
  ): Promise<void> {
    const published = once(this.events, `${params.textDocument.uri} ${params.textDocument.version}`);
    await this.connection.sendNotification(method, params);
    await published;
  }
}
