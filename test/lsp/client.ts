import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type ClientCapabilities,
  type CodeAction,
  type CodeLens,
  type Diagnostic,
  type Range,
  type TextDocumentEdit,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import {
  addFollowUps,
  NO_FOLLOW_UPS,
  type FixRequest,
  type FollowUps,
  type Method,
  type Params,
  type Preview,
  type Result,
  type Scope,
} from '../../server/src/protocol';
import { temporaryFolder } from '../support/temporary';

export const BUNDLE = join(__dirname, '../../dist/breakwater.js');

/** What VS Code offers, as far as the server cares. */
export const FULL: ClientCapabilities = {
  window: { workDoneProgress: true },
  textDocument: { codeAction: { dataSupport: true, resolveSupport: { properties: ['edit', 'command'] } } },
  workspace: {
    applyEdit: true,
    configuration: true,
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true },
    workspaceEdit: { documentChanges: true, snippetEditSupport: true },
  },
};

/** How the extension starts the server. */
export const AS_EXTENSION = { initializationOptions: { overview: true } };

export interface Options {
  capabilities?: ClientCapabilities;
  initializationOptions?: object;
  settings?: object;
  /** Relative to the root. By default the root itself. */
  folders?: string[];
  bundle?: string;
  env?: NodeJS.ProcessEnv;
}

const CREATED = 1;
const CHANGED = 2;
const DELETED = 3;

/** A small editor that talks to the built server over standard input and output. Names are relative to its root. */
export class Editor {
  readonly published = new Map<string, Diagnostic[]>();
  readonly messages: string[] = [];
  readonly log: string[] = [];
  readonly progress: { token: string; kind: string }[] = [];
  readonly child;
  readonly connection;
  /** How many times the server has asked to show progress. */
  scans = 0;
  settings: object | undefined;
  followUps = NO_FOLLOW_UPS;
  onProgress?: (token: string, kind: string) => void;
  private readonly buffers = new Map<string, { text: string; version: number }>();

  constructor(
    readonly root: string,
    private readonly options: Options = {},
  ) {
    this.settings = options.settings;
    const args = [options.bundle ?? BUNDLE, 'lsp', '--stdio', `--clientProcessId=${process.pid}`];
    this.child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'], env: options.env });
    const connection = createProtocolConnection(
      new StreamMessageReader(this.child.stdout),
      new StreamMessageWriter(this.child.stdin),
    );
    this.connection = connection;
    connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
      this.published.set(this.name(uri), diagnostics);
    });
    connection.onNotification('window/showMessage', ({ message }) => void this.messages.push(message));
    connection.onNotification('window/logMessage', ({ message }) => void this.log.push(message));
    connection.onNotification('$/progress', ({ token, value }) => {
      this.progress.push({ token, kind: value.kind });
      this.onProgress?.(token, value.kind);
    });
    connection.onRequest('window/workDoneProgress/create', () => void this.scans++);
    connection.onRequest('client/registerCapability', () => null);
    connection.onRequest('workspace/configuration', () => [this.settings ?? null]);
    connection.onRequest('workspace/applyEdit', ({ edit }) => {
      this.applyEdit(edit);
      return { applied: true };
    });
    connection.listen();
  }

  async initialize(): Promise<void> {
    const { capabilities = FULL, initializationOptions, folders = ['.'] } = this.options;
    const workspaceFolders = folders.map((name) => ({ name, uri: this.uri(name) }));
    await this.send('initialize', { processId: null, capabilities, initializationOptions, workspaceFolders });
    this.notify('initialized', {});
  }

  stop(): void {
    this.connection.dispose();
    this.child.kill();
  }

  uri(name: string): string {
    return /^(untitled|git):/.test(name) ? name : URI.file(join(this.root, name)).toString();
  }

  name(uri: string): string {
    return uri.startsWith('file:') ? relative(this.root, URI.parse(uri).fsPath).replaceAll('\\', '/') : uri;
  }

  send<T>(method: string, params: object): Promise<T> {
    return this.connection.sendRequest<T>(method, params);
  }

  request<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    return this.send(method, params);
  }

  notify(method: string, params: object): void {
    this.connection.sendNotification(method, params).catch((error) => {
      if (!this.child.killed) throw error;
    });
  }

  /** Waits until the server has nothing left to check. */
  async idle(): Promise<void> {
    await vi.waitUntil(async () => (await this.request('breakwater/overview', {})).coverage !== 'checking', {
      timeout: 100_000,
      interval: 15,
    });
  }

  async diagnostics(name: string): Promise<Diagnostic[]> {
    await this.idle();
    return this.published.get(name) ?? [];
  }

  async codes(name: string): Promise<unknown[]> {
    return (await this.diagnostics(name)).map(({ code }) => code);
  }

  async filesWithDiagnostics(): Promise<string[]> {
    await this.idle();
    return [...this.published].flatMap(([name, diagnostics]) => (diagnostics.length > 0 ? [name] : [])).sort();
  }

  /** As an editor loads a file: by its byte order mark, which is then hidden, and with uniform line ends. */
  text(name: string): string {
    const buffer = this.buffers.get(name);
    if (buffer) return buffer.text;
    const bytes = readFileSync(join(this.root, name));
    const text = new TextDecoder(charsetOf(bytes)).decode(bytes);
    return text.replace(/\r\n?|\n/g, /\r\n?|\n/.exec(text)?.[0] === '\r\n' ? '\r\n' : '\n');
  }

  open(name: string, text = this.text(name), languageId = 'plaintext'): void {
    this.buffers.set(name, { text, version: 1 });
    this.notify('textDocument/didOpen', { textDocument: { uri: this.uri(name), languageId, version: 1, text } });
  }

  type(name: string, text: string): void {
    const version = this.buffers.get(name)!.version + 1;
    this.buffers.set(name, { text, version });
    this.notify('textDocument/didChange', {
      textDocument: { uri: this.uri(name), version },
      contentChanges: [{ text }],
    });
  }

  close(name: string): void {
    this.buffers.delete(name);
    this.notify('textDocument/didClose', { textDocument: { uri: this.uri(name) } });
  }

  /** Writes files behind the editor's back, deletes those given as null, and reports it as a watcher would. */
  onDisk(files: Record<string, string | null>, created = true): void {
    const changes = Object.entries(files).map(([name, text]) => {
      const path = join(this.root, name);
      if (text === null) rmSync(path, { recursive: true });
      else {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
      }
      return { uri: this.uri(name), type: text === null ? DELETED : created ? CREATED : CHANGED };
    });
    this.notify('workspace/didChangeWatchedFiles', { changes });
  }

  rangeOf(name: string, word: string): Range {
    const document = TextDocument.create('', '', 0, this.text(name));
    const offset = document.getText().indexOf(word);
    if (offset === -1) throw new Error(`${name} does not hold ${word}.`);
    return { start: document.positionAt(offset), end: document.positionAt(offset + word.length) };
  }

  async hover(name: string, word: string): Promise<string | undefined> {
    const params = { textDocument: { uri: this.uri(name) }, position: this.rangeOf(name, word).start };
    return (await this.send<{ contents: { value: string } } | null>('textDocument/hover', params))?.contents.value;
  }

  actions(name: string, word: string, only?: string[]): Promise<CodeAction[]> {
    const [textDocument, range] = [{ uri: this.uri(name) }, this.rangeOf(name, word)];
    return this.send('textDocument/codeAction', { textDocument, range, context: { diagnostics: [], only } });
  }

  /** Resolves an action, applies its edit and runs its command. */
  async run(offered: CodeAction | undefined): Promise<CodeAction> {
    if (!offered) throw new Error('The action was not offered.');
    const action = offered.edit ? offered : await this.send<CodeAction>('codeAction/resolve', offered);
    if (action.edit) this.applyEdit(action.edit);
    if (action.command) await this.send('workspace/executeCommand', action.command);
    return action;
  }

  applyEdit({ changes = {}, documentChanges = [] }: WorkspaceEdit): void {
    for (const [uri, edits] of Object.entries(changes)) this.edit(uri, edits);
    for (const change of documentChanges) {
      if ('kind' in change) {
        if (change.kind === 'create') this.onDisk({ [this.name(change.uri)]: '' });
        continue;
      }
      const { uri, version } = change.textDocument;
      if (version !== (this.buffers.get(this.name(uri))?.version ?? null)) throw new Error(`Wrong version for ${uri}.`);
      this.edit(uri, change.edits.map(withoutTabStops));
    }
  }

  preview(request: FixRequest): Promise<Preview> {
    return this.request('breakwater/previewFixes', request);
  }

  /** Presses Apply in a preview, and gives what the user is told. Throws a refusal. */
  async apply(request: FixRequest, { basis }: Preview) {
    const confirmed = await this.request('breakwater/confirmFixes', { ...request, basis });
    if ('refusal' in confirmed) throw new Error(confirmed.refusal);
    for (const { uri, edits } of confirmed.files) this.edit(uri, [...edits]);
    await this.keep(addFollowUps(this.followUps, confirmed.followUps));
    return confirmed;
  }

  async bulk(request: FixRequest) {
    return this.apply(request, await this.preview(request));
  }

  async keep(followUps: FollowUps): Promise<void> {
    this.followUps = await this.request('breakwater/setFollowUps', followUps);
  }

  async plan(scope?: Scope): Promise<string> {
    return (await this.request('breakwater/plan', { scope })).markdown;
  }

  async lenses(name: string): Promise<CodeLens[]> {
    await this.idle();
    return this.send('textDocument/codeLens', { textDocument: { uri: this.uri(name) } });
  }

  /** Edits a buffer, or loads, edits and saves a closed file. */
  private edit(uri: string, edits: TextEdit[]): void {
    const name = this.name(uri);
    const text = TextDocument.applyEdits(TextDocument.create(uri, '', 0, this.text(name)), edits);
    if (this.buffers.has(name)) this.type(name, text);
    else {
      const path = join(this.root, name);
      const bytes = readFileSync(path);
      const charset = charsetOf(bytes);
      const marked = charset !== 'utf-8' || bytes[0] === 0xef ? `\ufeff${text}` : text;
      const encoded = Buffer.from(marked, charset === 'utf-8' ? 'utf8' : 'utf16le');
      writeFileSync(path, charset === 'utf-16be' ? encoded.swap16() : encoded);
      this.notify('workspace/didChangeWatchedFiles', { changes: [{ uri, type: CHANGED }] });
    }
  }
}

function charsetOf(bytes: Buffer): string {
  return bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
}

function withoutTabStops(edit: TextDocumentEdit['edits'][number]): TextEdit {
  if (!('snippet' in edit)) return edit;
  const plain = (snippet: string): string =>
    snippet.replace(
      /\\(.)|\$\{\d+:((?:\\.|[^}])*)\}|\$\{\d+\|([^,|]*)[^}]*\}|\$\{?\d+\}?/g,
      (_, escaped, placeholder, choice) => escaped ?? plain(placeholder ?? choice ?? ''),
    );
  return { range: edit.range, newText: plain(edit.snippet.value) };
}

/** An editor on a folder, or on a new one with these files. It stops when the test ends. */
export async function startEditor(files: string | Record<string, string | Buffer>, options?: Options): Promise<Editor> {
  const editor = new Editor(typeof files === 'string' ? files : temporaryFolder(files), options);
  onTestFinished(() => editor.stop());
  await editor.initialize();
  return editor;
}

export function command(folder: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUNDLE, ...args], { cwd: folder, encoding: 'utf8' });
  if (status !== 0 && status !== 1) throw new Error(`breakwater ${args.join(' ')} failed: ${stderr}`);
  return stdout;
}

export function commitAll(folder: string): void {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-q', '-m', 'Change'],
  ]) {
    execFileSync('git', [...identity, ...args], { cwd: folder });
  }
}
