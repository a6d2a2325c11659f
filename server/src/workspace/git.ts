import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { SkippedFileError, UsageError } from '../engine/model/errors';
import type { Snapshot } from '../engine/queries/snapshot';
import { childOf, directoryOf, isDownloaded, isWithin, nameOf, resolvePath } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { DiskSnapshot } from './disk';
import { decode } from './encoding';
import { runGit } from './git-command';
import { systemReason } from './system-errors';

interface TreeEntry {
  readonly blob: string;
  readonly isLink: boolean;
}

const MAX_LINKS = 8;

/** The commit that a ref names. Throws `UsageError` if there is none. */
export function resolveRef(root: string, ref: string): string {
  const { error, status, stdout, stderr } = runGit(
    root,
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${ref}^{commit}`,
  );
  if (error) throw new UsageError(`Reading "${ref}" needs git, which could not be run: ${systemReason(error)}.`);
  if (status === 0) return stdout.toString().trim();
  const complaint = stderr.toString().split('\n')[0];
  throw new UsageError(
    complaint
      ? `git cannot read "${ref}": ${complaint}`
      : `git has no commit "${ref}". In a shallow clone, fetch it first.`,
  );
}

/** A repository's files at one commit. What it does not hold, such as downloads and submodules, comes from disk. */
export class GitSnapshot implements Snapshot {
  private readonly entries = new Map<string, TreeEntry>();
  private readonly directories = new Map<string, string[]>();
  private readonly submodules: string[] = [];
  private readonly disk: DiskSnapshot;

  constructor(
    private readonly root: string,
    commit: string,
  ) {
    this.disk = new DiskSnapshot([root]);
    const { status, stdout, stderr } = runGit(root, 'ls-tree', '-r', '-z', '--full-tree', commit);
    if (status !== 0) throw new UsageError(`git cannot list ${commit}: ${String(stderr).trim()}`);
    for (const [, mode, type, blob = '', name = ''] of stdout.toString().matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)) {
      const path = childOf(root, name);
      if (type === 'commit') {
        this.submodules.push(path);
        continue;
      }
      this.entries.set(path, { blob, isLink: mode === '120000' });
      const siblings = this.directories.get(directoryOf(path));
      if (siblings) siblings.push(path);
      else this.directories.set(directoryOf(path), [path]);
    }
  }

  read(path: string, links = 0): string | undefined {
    if (this.isOnDiskOnly(path)) return this.disk.read(path);
    const entry = this.entries.get(path);
    if (!entry) return existsSync(path) && this.isLeftOutOfGit(path) ? this.disk.read(path) : undefined;
    if (!entry.isLink) return decode(unchangedOnDisk(path, entry.blob) ?? this.blob(entry));
    return links < MAX_LINKS
      ? this.read(resolvePath(directoryOf(path), this.blob(entry).toString()), links + 1)
      : undefined;
  }

  list(directory: string): readonly string[] {
    if (this.isOnDiskOnly(directory)) return this.disk.list(directory);
    return this.directories.get(directory)?.toSorted() ?? [];
  }

  walk(directory: string): readonly string[] {
    return [...this.entries.keys()]
      .filter((path) => isWithin(path, directory) && isHandled(path) && !this.isIgnored(path))
      .sort();
  }

  isIgnored(path: string): boolean {
    return this.disk.isIgnored(path);
  }

  withoutLinks(path: string): string {
    return this.disk.withoutLinks(path);
  }

  repositoryOf(): string {
    return this.root;
  }

  private isOnDiskOnly(path: string): boolean {
    return (
      !isWithin(path, this.root) ||
      isDownloaded(path.slice(this.root.length)) ||
      this.submodules.some((submodule) => isWithin(path, submodule))
    );
  }

  /** A lock file that `init` has left untracked is no change to the repository, whether or not git ignores it. */
  private isLeftOutOfGit(path: string): boolean {
    const succeeds = (...args: string[]): boolean => runGit(this.root, ...args, '--', path).status === 0;
    return nameOf(path).startsWith('.')
      ? !succeeds('ls-files', '--error-unmatch')
      : succeeds('check-ignore', '--quiet');
  }

  private blob({ blob }: TreeEntry): Buffer {
    const { status, stdout } = runGit(this.root, 'cat-file', 'blob', blob);
    if (status !== 0) throw new SkippedFileError('git cannot read its earlier content.');
    return stdout;
  }
}

/** Most files are as they were, and hashing one is far cheaper than starting git. */
function unchangedOnDisk(path: string, blob: string): Buffer | undefined {
  try {
    const bytes = readFileSync(path);
    const hash = createHash(blob.length === 40 ? 'sha1' : 'sha256');
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === blob ? bytes : undefined;
  } catch {
    return undefined;
  }
}
