import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { FileChangeType, type FileEvent, type FileSystemWatcher, type RegistrationParams } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { writeFolder } from '../support/folders';
import { Editor, FULL } from './client';

const CAPABILITIES = {
  ...FULL,
  workspace: { ...FULL.workspace, didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true } },
};

/** By path, a file's text, a link's target or a directory's identity. */
function scan(directory: string, found = new Map<string, string>()): Map<string, string> {
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    const path = join(directory, entry.name);
    if (/\.git\/(objects|hooks|logs)$/.test(path)) continue;
    if (entry.isSymbolicLink()) found.set(path, `link ${readlinkSync(path)}`);
    else if (entry.isFile()) found.set(path, `file ${readFileSync(path, 'latin1')}`);
    else scan(path, found.set(path, `directory ${lstatSync(path).ino} ${lstatSync(path).birthtimeMs}`));
  }
  return found;
}

/** The least that an editor reports: a directory that came, went or was replaced stands for all that is in it. */
function eventsBetween(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>) {
  const { Created, Changed, Deleted } = FileChangeType;
  const differs = (path: string) => before.get(path) !== after.get(path);
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => differs(path) && !differs(dirname(path)))
    .map((path) => ({ path, type: !before.has(path) ? Created : after.has(path) ? Changed : Deleted }));
}

function matches({ globPattern }: FileSystemWatcher, folders: readonly string[], path: string): boolean {
  if (typeof globPattern === 'string') return folders.some((folder) => path.startsWith(`${folder}/`));
  const { baseUri, pattern } = globPattern;
  const rest = relative(URI.parse(baseUri as string).fsPath, path);
  if (rest === '' || rest.startsWith('../') || rest === '..') return false;
  if (pattern === '**/*') return true;
  return pattern === '*' ? !rest.includes('/') : pattern.replace(/[{}]/g, '').split(',').includes(rest);
}

/** An editor that reports a change on disk only if the server has asked to watch that place. It follows no link. */
export class WatchingEditor extends Editor {
  readonly watchers: FileSystemWatcher[] = [];
  readonly openNames = new Set<string>();
  private disk: Map<string, string>;

  /** `opened` are the workspace's folders. Like all names, they are relative to `root`, which may lie above them. */
  constructor(
    root: string,
    private readonly opened: string[],
  ) {
    super(root, { capabilities: CAPABILITIES, folders: opened });
    this.disk = scan(root);
    this.connection.onRequest('client/registerCapability', ({ registrations }: RegistrationParams) => {
      this.watchers.push(...registrations.flatMap(({ registerOptions }) => registerOptions?.watchers ?? []));
    });
  }

  override open(name: string, text?: string): void {
    super.open(name, text);
    this.openNames.add(name);
  }

  override close(name: string): void {
    super.close(name);
    this.openNames.delete(name);
  }

  /** Runs something that changes the disk. */
  watch(change: (root: string) => unknown): void {
    change(this.root);
    const [before, after] = [this.disk, scan(this.root)];
    this.disk = after;
    const folders = this.opened.map((name) => join(this.root, name));
    const changes = eventsBetween(before, after)
      .filter(({ path }) => this.watchers.some((watcher) => matches(watcher, folders, path)))
      .map(({ path, type }): FileEvent => ({ uri: URI.file(path).toString(), type }));
    if (changes.length > 0) this.notify('workspace/didChangeWatchedFiles', { changes });
  }

  write(files: Record<string, string>): void {
    this.watch((root) => writeFolder(root, files));
  }

  remove(name: string): void {
    this.watch((root) => rmSync(join(root, name), { recursive: true, force: true }));
  }

  /** All that the user is shown, once the server has nothing left to do. */
  async shown() {
    await this.idle();
    const diagnostics = Object.fromEntries([...this.published].filter(([, list]) => list.length > 0));
    return { diagnostics, overview: await this.send('breakwater/overview', {}) };
  }

  /** Compares that with what a new server shows for the same files and buffers. */
  async expectFresh(context?: string): Promise<void> {
    const fresh = new WatchingEditor(this.root, this.opened);
    try {
      await fresh.initialize();
      for (const name of this.openNames) fresh.open(name, this.text(name));
      expect(await this.shown(), context).toEqual(await fresh.shown());
      expect(this.log.join('\n'), context).not.toMatch(/ failed: /);
    } finally {
      fresh.stop();
    }
  }
}

/** It has checked everything once, and stops when the test ends. */
export async function startWatching(root: string, folder = '.'): Promise<WatchingEditor> {
  const editor = new WatchingEditor(root, [folder]);
  onTestFinished(() => editor.stop());
  await editor.initialize();
  await editor.idle();
  return editor;
}

/** Makes a symbolic link, in place of whatever has its name. */
export function link(root: string, name: string, target: string): void {
  const path = join(root, name);
  rmSync(path, { recursive: true, force: true });
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(relative(dirname(path), join(root, target)), path);
}
