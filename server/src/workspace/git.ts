import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { SkippedFileError, unlessSkipped, UsageError } from '../engine/model/errors';
import type { Snapshot } from '../engine/queries/snapshot';
import { interned } from '../engine/text/interned';
import { childOf, directoryOf, isDownloaded, isWithin, nameOf, resolvePath } from '../engine/text/paths';
import { isHandled } from '../languages/file-types';
import { DiskSnapshot } from './disk';
import { DiskAnswers } from './disk-answers';
import { decode } from './encoding';
import { listFiles, runGit } from './git-command';
import { systemReason } from './system-errors';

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
  /** By path, the hash of a file's content. */
  private readonly blobs = new Map<string, string>();
  private readonly links = new Set<string>();
  private readonly directories = new Map<string, string[]>();
  private readonly submodules: string[] = [];
  private readonly diskTexts = new DiskAnswers((path) => digestOf(unlessSkipped(() => this.readUncommitted(path))));
  private readonly diskLists = new DiskAnswers((directory) => this.disk.list(directory));
  private trackedDotFiles: ReadonlySet<string> | undefined;

  constructor(
    private readonly root: string,
    commit: string,
    private readonly disk = new DiskSnapshot([root]),
  ) {
    const { status, stdout, stderr } = runGit(root, 'ls-tree', '-r', '-z', '--full-tree', commit);
    if (status !== 0) throw new UsageError(`git cannot list ${commit}: ${String(stderr).trim()}`);
    for (const [, mode, type, blob = '', name = ''] of stdout.toString().matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)) {
      const path = interned(childOf(root, name));
      if (type === 'commit') {
        this.submodules.push(path);
        continue;
      }
      this.blobs.set(path, interned(blob));
      if (mode === '120000') this.links.add(path);
      const siblings = this.directories.get(directoryOf(path));
      if (siblings) siblings.push(path);
      else this.directories.set(directoryOf(path), [path]);
    }
  }

  read(path: string, links = 0): string | undefined {
    const blob = this.isOnDiskOnly(path) ? undefined : this.blobs.get(path);
    if (blob === undefined) {
      this.diskTexts.set(path, undefined);
      const text = this.readUncommitted(path);
      this.diskTexts.set(path, digestOf(text));
      return text;
    }
    if (!this.links.has(path)) return decode(unchangedOnDisk(path, blob) ?? this.content(blob));
    return links < MAX_LINKS
      ? this.read(resolvePath(directoryOf(path), this.content(blob).toString()), links + 1)
      : undefined;
  }

  list(directory: string): readonly string[] {
    if (this.isOnDiskOnly(directory)) return this.diskLists.get(directory);
    return this.directories.get(directory)?.toSorted() ?? [];
  }

  walk(directory: string): readonly string[] {
    return [...this.blobs.keys()]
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

  /** Whether what it took from the disk has changed at some paths, or without paths, because git's index has. */
  isOutdatedBy(paths?: readonly string[]): boolean {
    if (!paths) this.trackedDotFiles = undefined;
    return (
      this.diskTexts.haveChanged(paths) || this.diskLists.haveChanged(paths?.flatMap((it) => [it, directoryOf(it)]))
    );
  }

  private readUncommitted(path: string): string | undefined {
    const counts = this.isOnDiskOnly(path) || (this.disk.exists(path) && this.isLeftOutOfGit(path));
    return counts ? this.disk.read(path) : undefined;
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
    if (!nameOf(path).startsWith('.')) return runGit(this.root, 'check-ignore', '--quiet', '--', path).status === 0;
    this.trackedDotFiles ??= new Set(listFiles(this.root, '--', ':(glob)**/.*'));
    return !this.trackedDotFiles.has(path);
  }

  private content(blob: string): Buffer {
    const { status, stdout } = runGit(this.root, 'cat-file', 'blob', blob);
    if (status !== 0) throw new SkippedFileError('git cannot read its earlier content.');
    return stdout;
  }
}

function digestOf(text: string | undefined): string | undefined {
  return text && createHash('sha1').update(text).digest('base64');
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
