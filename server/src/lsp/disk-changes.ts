import { setTimeout } from 'node:timers/promises';
import { FileChangeType, type FileEvent } from 'vscode-languageserver';
import { ancestors, directoryOf, nameOf } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { CONFIG_FILE } from '../workspace/config/format';
import { resolveLink } from '../workspace/walk';
import { filePath } from './addresses';
import type { IgnoreTest } from './folders';
import type { Session } from './session';

/** A branch switch arrives as many notifications, and is dealt with once. */
const GATHER_MILLISECONDS = 50;
const GIT_HEAD = /\/\.git\/(.+\/)?(HEAD|packed-refs|refs\/heads\/.+)$/;

/** Follows files that are created, changed or deleted outside the editor. */
export class DiskChanges {
  /** By path, whether it may have come or gone. */
  private readonly waiting = new Map<string, boolean>();

  constructor(private readonly session: Session) {}

  report(events: readonly FileEvent[]): void {
    for (const { uri, type } of events) {
      const path = filePath(uri);
      if (path === undefined || (path.includes('/.git/') && !GIT_HEAD.test(path))) continue;
      if (this.waiting.size === 0) void this.session.runTask(() => this.followSoon());
      this.waiting.set(path, this.waiting.get(path) === true || type !== FileChangeType.Changed);
    }
  }

  /** A save is the only sign of a new file, or of a commit, in a client that watches nothing. */
  saved(uri: string): void {
    this.report([{ uri, type: FileChangeType.Changed }]);
    if (this.session.analysis.lastCommit?.hasMoved()) this.session.restart({ raised: [] });
  }

  private async followSoon(): Promise<void> {
    await setTimeout(GATHER_MILLISECONDS);
    const { session } = this;
    const batch = new Map(this.waiting);
    this.waiting.clear();
    const paths = [...batch.keys()];
    const isIgnored = session.folders.ignoreTest(session.setup.trusted);
    // Installing packages or modules brings many such files, in directories that are never searched.
    const decidesIgnoring = (path: string): boolean =>
      ['.gitignore', CONFIG_FILE].includes(nameOf(path)) && !isIgnored(directoryOf(path), true);

    if (paths.some((path) => GIT_HEAD.test(path)) && session.analysis.lastCommit?.hasMoved())
      session.restart({ raised: [] });
    // An analysis remembers which files are ignored, so it must be replaced.
    else if (paths.some(decidesIgnoring)) session.restart();
    else this.followFiles(batch, isIgnored);
  }

  private followFiles(batch: ReadonlyMap<string, boolean>, isIgnored: IgnoreTest): void {
    const { files } = this.session.listing;
    const moved = [...batch.keys()].filter((path) => {
      if (files.has(path)) return batch.get(path) === true && !resolveLink(path)?.isFile;
      return (batch.get(path) === true || isHandled(path)) && !isIgnored(directoryOf(path), true);
    });
    // A directory that is moved, or replaced, is reported without the files in it.
    const others = new Set(moved.filter((path) => !files.has(path)));
    const isInside = (path: string): boolean => [...ancestors(directoryOf(path))].some((step) => others.has(step));
    const inside = others.size === 0 ? [] : [...files].filter(isInside);
    const isListable = (path: string): boolean =>
      resolveLink(path)?.isDirectory ? !isIgnored(path, true) : isHandled(path) && !isIgnored(path, false);

    this.session.analysis.project.movedUnseen([...batch].flatMap(([path, cameOrWent]) => (cameOrWent ? path : [])));
    this.session.invalidate([...batch.keys(), ...inside], moved);
    if (inside.length > 0 || moved.some(isListable)) this.session.relist();
  }
}
