import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import type { Overview } from '../../server/src/protocol';
import { breakwater } from './measure';

/** How long a process's main thread has run, in milliseconds. Off Linux it is the clock, which a busy machine inflates. */
export function runTime(pid: number): number {
  const path = `/proc/${pid}/schedstat`;
  return existsSync(path) ? parseInt(readFileSync(path, 'utf8')) / 1e6 : performance.now();
}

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

  async start(rootUri: string): Promise<void> {
    this.connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
      this.counts.set(params.uri, params.diagnostics.length);
      this.events.emit(`${params.uri} ${params.version ?? ''}`);
    });
    this.connection.listen();
    const capabilities = { textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } } };
    await this.connection.sendRequest('initialize', { processId: null, rootUri, capabilities });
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

  milliseconds(): number {
    return runTime(this.child.pid ?? 0);
  }
}
