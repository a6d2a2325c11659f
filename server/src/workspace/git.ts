import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { Refusal, UsageError } from '../engine/errors';
import type { Host } from '../engine/host';
import { moduleVersion } from '../engine/modules';
import { childOf, directoryOf, isWithin } from '../engine/paths';
import { Project } from '../engine/project';
import type { Selection } from '../engine/selection';
import type { Snapshot } from '../engine/snapshot';
import { isHandled } from '../languages';
import { DiskSnapshot, repositoryOf } from './disk';
import { decode } from './encoding';
import { SKIPPED_DIRECTORIES } from './ignore-rules';
import { enginePath, systemReason } from './native-paths';

interface Entry {
  readonly blob: string;
  readonly isLink: boolean;
}

const MAX_OUTPUT = 512 * 1024 * 1024;
const MAX_LINKS = 8;

function git(root: string, ...args: string[]): SpawnSyncReturns<Buffer> {
  // In a partial clone, git would otherwise go to the network for a missing object.
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1' };
  return spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], { cwd: root, env, maxBuffer: MAX_OUTPUT });
}

/** The commit that a ref names. Throws `UsageError` if there is none. */
export function resolveRef(root: string, ref: string): string {
  const { error, status, stdout, stderr } = git(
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

/** A repository's files at one commit. What git does not track there, such as an ignored lock file, comes from disk. */
export class GitSnapshot implements Snapshot {
  private readonly entries = new Map<string, Entry>();
  private readonly directories = new Map<string, string[]>();
  private readonly disk: DiskSnapshot;

  constructor(
    private readonly root: string,
    commit: string,
  ) {
    this.disk = new DiskSnapshot([root]);
    const { status, stdout, stderr } = git(root, 'ls-tree', '-r', '-z', '--full-tree', commit);
    if (status !== 0) throw new UsageError(`git cannot list ${commit}: ${String(stderr).trim()}`);
    for (const [, mode, blob = '', name = ''] of stdout.toString().matchAll(/(\d+) blob (\w+)\t([^\0]+)\0/g)) {
      const path = childOf(root, name);
      this.entries.set(path, { blob, isLink: mode === '120000' });
      const siblings = this.directories.get(directoryOf(path));
      if (siblings) siblings.push(path);
      else this.directories.set(directoryOf(path), [path]);
    }
  }

  read(path: string, links = 0): string | undefined {
    if (!isWithin(path, this.root)) return this.disk.read(path);
    const entry = this.entries.get(path);
    if (!entry) {
      const ignored = existsSync(path) && git(this.root, 'check-ignore', '--quiet', '--', path).status === 0;
      return ignored ? this.disk.read(path) : undefined;
    }
    if (!entry.isLink) return decode(unchangedOnDisk(path, entry.blob) ?? this.blob(entry));
    return links < MAX_LINKS
      ? this.read(enginePath(this.blob(entry).toString(), directoryOf(path)), links + 1)
      : undefined;
  }

  list(directory: string): readonly string[] {
    return this.directories.get(directory)?.toSorted() ?? [];
  }

  walk(directory: string): readonly string[] {
    const isSkipped = (path: string): boolean =>
      path
        .slice(directory.length)
        .split('/')
        .some((name) => SKIPPED_DIRECTORIES.has(name));
    return [...this.entries.keys()]
      .filter((path) => isWithin(path, directory) && isHandled(path) && !isSkipped(path))
      .sort();
  }

  rootOf(): string {
    return this.root;
  }

  private blob({ blob }: Entry): Buffer {
    const { status, stdout } = git(this.root, 'cat-file', 'blob', blob);
    if (status !== 0) throw new Refusal('git cannot read its earlier content.');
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

/**
 * Each module's version at a ref of its own repository, for `Selection.earlier`.
 * Throws `UsageError` at once if one of `paths` is in no repository, or in one without that ref.
 */
export function versionsAt(ref: string, paths: readonly string[], host: Host): NonNullable<Selection['earlier']> {
  const projects = new Map<string, Project>();
  for (const path of paths) {
    const root = repositoryOf(path);
    if (root === undefined) throw new UsageError(`Reading "${ref}" needs a git repository, and ${path} is not in one.`);
    if (!projects.has(root)) projects.set(root, new Project(new GitSnapshot(root, resolveRef(root, ref)), host));
  }
  const deepestFirst = [...projects].sort(([a], [b]) => b.length - a.length);
  return (dependency, path) => {
    const project = deepestFirst.find(([root]) => isWithin(path, root))?.[1];
    return project && moduleVersion(project, dependency, path);
  };
}
