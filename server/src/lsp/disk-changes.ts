import { setTimeout } from 'node:timers/promises';
import { FileChangeType, type FileEvent } from 'vscode-languageserver';
import { ancestors, directoryOf, nameOf } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { CONFIG_FILE } from '../workspace/config/format';
import { resolveLink } from '../workspace/walk';
import { filePath } from './addresses';
import type { Session } from './session';

/** A branch switch arrives as many notifications, and is dealt with once. */
const GATHER_MILLISECONDS = 50;
const GIT_HEAD = /\/\.git\/(.+\/)?(HEAD|packed-refs|refs\/heads\/.+)$/;

/** Follows files that are created, changed or deleted outside the editor. */
export class DiskChanges {
  /** By path, whether it may have come or gone. */
  private waiting: Map<string, boolean> | undefined;

  constructor(private readonly session: Session) {}

  report(events: readonly FileEvent[]): void {
    for (const { uri, type } of events) {
      const path = filePath(uri);
      if (path === undefined || (path.includes('/.git/') && !GIT_HEAD.test(path))) continue;
      const batch = this.batch();
      batch.set(path, batch.get(path) === true || type !== FileChangeType.Changed);
    }
  }

  /** A save is the only sign of a new file, or of a commit, in a client that watches nothing. */
  saved(uri: string): void {
    this.report([{ uri, type: FileChangeType.Changed }]);
    void this.session.chore(() => this.followHead());
  }

  private batch(): Map<string, boolean> {
    if (this.waiting) return this.waiting;
    const batch = (this.waiting = new Map<string, boolean>());
    void this.session.chore(async () => {
      await setTimeout(GATHER_MILLISECONDS);
      this.waiting = undefined;
      await this.follow(batch);
    });
    return batch;
  }

  private async followHead(): Promise<boolean> {
    if (!this.session.analysis.earlier.hasMoved()) return false;
    await this.session.restart({ raised: [] });
    return true;
  }

  private async follow(batch: ReadonlyMap<string, boolean>): Promise<void> {
    const { session } = this;
    const paths = [...batch.keys()];
    if (paths.some((path) => GIT_HEAD.test(path)) && (await this.followHead())) return;

    const { files } = session.listing;
    const ignores = session.folders.ignoring(session.trusted);
    const moved = paths.filter((path) => {
      if (files.has(path)) return batch.get(path) === true && !resolveLink(path)?.isFile;
      return (batch.get(path) === true || isHandled(path)) && !ignores(directoryOf(path), true);
    });
    // A directory that is moved, or replaced, is reported without the files in it.
    const others = new Set(moved.filter((path) => !files.has(path)));
    const isInside = (path: string): boolean => [...ancestors(directoryOf(path))].some((step) => others.has(step));
    const inside = others.size === 0 ? [] : [...files].filter(isInside);
    const isListable = (path: string): boolean =>
      resolveLink(path)?.isDirectory ? !ignores(path, true) : isHandled(path) && !ignores(path, false);

    session.touch([...paths, ...inside], moved);
    const rulesChanged = paths.some((path) => nameOf(path) === '.gitignore' || nameOf(path) === CONFIG_FILE);
    // The snapshot remembers which files are ignored, so it must be replaced.
    if (rulesChanged) await session.restart();
    else if (inside.length > 0 || moved.some(isListable)) await session.relist();
  }
}
