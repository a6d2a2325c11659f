import { spawn } from 'node:child_process';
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
import {
  CHANGED,
  type InitializationOptions,
  type Overview,
  type OverviewChange,
  type ViewRow,
} from '../../server/src/protocol';
import { breakwater } from './measure';

/** In milliseconds. A busy machine inflates the clock, and the CPU time leaves out every wait. */
export interface Duration {
  readonly clock: number;
  readonly cpu: number;
}

export const addressOf = (path: string): string => URI.file(path).toString();

/** The built server, with a client that asks what the extension asks while its view is open. */
export class ServerProcess {
  /** By address, how many diagnostics a file has. */
  readonly counts = new Map<string, number>();
  /** How many times diagnostics have been published. */
  publications = 0;
  private openAddress: string | undefined;
  private drawn: Promise<unknown> = Promise.resolve();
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
    this.connection.onNotification(CHANGED, ({ tree, coverage }: OverviewChange) => {
      // A request that is still under way when the server is stopped fails.
      if (tree) this.drawn = Promise.all([this.drawRows([]), this.drawLenses()]).catch(() => undefined);
      if (coverage !== 'checking') this.events.emit('checked');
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

  /** Does something, and waits until the server says that its check is over, and the view and the lenses are drawn. */
  async settle(work: () => Promise<unknown>): Promise<void> {
    await work();
    await once(this.events, 'checked');
    await this.drawn;
  }

  /** Opens a file with this text, and waits for all that follows from it. */
  async open(path: string, text: string): Promise<TextDocument> {
    const textDocument = { uri: addressOf(path), languageId: '', version: 0, text };
    this.openAddress = textDocument.uri;
    await this.settle(() => this.sendAndAwaitDiagnostics('textDocument/didOpen', { textDocument }));
    return TextDocument.create(textDocument.uri, '', 0, text);
  }

  /** Replaces a part of an open file, and waits for the file's own diagnostics. */
  async replace(document: TextDocument, start: number, end: number, text: string): Promise<void> {
    const contentChanges = [{ range: { start: document.positionAt(start), end: document.positionAt(end) }, text }];
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    await this.sendAndAwaitDiagnostics('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
  }

  async close({ uri }: TextDocument): Promise<void> {
    this.openAddress = undefined;
    await this.settle(() => this.connection.sendNotification('textDocument/didClose', { textDocument: { uri } }));
  }

  async time(work: () => Promise<unknown>): Promise<Duration> {
    const [cpu, started] = [this.cpuTime(), performance.now()];
    await work();
    const clock = performance.now() - started;
    // Linux brings the count up to date when the server sleeps.
    await setTimeout(2);
    return { clock, cpu: this.cpuTime() - cpu };
  }

  /** Resident memory, which includes Node itself: now, and the most that it has ever been. */
  megabytes(): { now: number; peak: number } {
    const status = readFileSync(`/proc/${String(this.child.pid)}/status`, 'utf8');
    const read = (field: string): number => Math.round(parseInt(status.split(`${field}:`)[1] ?? '') / 1024);
    return { now: read('VmRSS'), peak: read('VmHWM') };
  }

  /** Asks for some rows, and for all below them that start open. */
  private async drawRows(ids: readonly string[]): Promise<void> {
    const rows = await this.connection.sendRequest<ViewRow[]>('breakwater/tree', { ids });
    const open = rows.filter(({ state }) => state === 'expanded');
    await Promise.all(open.map(({ id }) => this.drawRows([...ids, id])));
  }

  private async drawLenses(): Promise<void> {
    const uri = this.openAddress;
    if (uri !== undefined) await this.connection.sendRequest('textDocument/codeLens', { textDocument: { uri } });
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
