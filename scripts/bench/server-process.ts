import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import type { Overview } from '../../server/src/protocol';
import { breakwater } from './measure';

/** The built server, with the least of a client. */
export class ServerProcess {
  /** By address, how many diagnostics a file has. */
  readonly counts = new Map<string, number>();
  private readonly events = new EventEmitter();
  private readonly child = spawn(process.execPath, breakwater('lsp', '--stdio').slice(1), {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  readonly connection = createProtocolConnection(
    new StreamMessageReader(this.child.stdout),
    new StreamMessageWriter(this.child.stdin),
  );

  async start(uri: string): Promise<void> {
    this.connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
      this.counts.set(params.uri, params.diagnostics.length);
      this.events.emit(`${params.uri} ${params.version ?? ''}`);
    });
    this.connection.listen();
    const capabilities = { textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } } };
    await this.connection.sendRequest('initialize', {
      processId: null,
      workspaceFolders: [{ uri, name: 'bench' }],
      capabilities,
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

  async idle(): Promise<void> {
    while ((await this.overview()).coverage === 'checking') await setTimeout(50);
  }

  /** Sends a notification about a document, and waits for that version's diagnostics. */
  async change(method: string, textDocument: { uri: string; version: number }, rest: object = {}): Promise<void> {
    const published = once(this.events, `${textDocument.uri} ${textDocument.version}`);
    await this.connection.sendNotification(method, { textDocument, ...rest });
    await published;
  }

  megabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.child.pid)], { encoding: 'utf8' })) / 1024;
  }

  /** How long the busiest thread has run. Off Linux it is the clock, which a busy machine inflates. */
  milliseconds(): number {
    const threads = `/proc/${String(this.child.pid)}/task`;
    if (!existsSync(threads)) return performance.now();
    return (
      Math.max(...readdirSync(threads).map((id) => parseInt(readFileSync(`${threads}/${id}/schedstat`, 'utf8')))) / 1e6
    );
  }
}
