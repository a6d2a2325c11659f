import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { unlessSkipped } from '../engine/model/errors';
import { ancestors, childOf, directoryOf, resolvePath } from '../engine/text/paths';
import { readText } from './read';

const MAX_OUTPUT = 512 * 1024 * 1024;

export function runGit(root: string, ...args: string[]): SpawnSyncReturns<Buffer> {
  // In a partial clone, git would otherwise go to the network for a missing object.
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1' };
  return spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], { cwd: root, env, maxBuffer: MAX_OUTPUT });
}

export function gitRootOf(path: string): string | undefined {
  for (const directory of ancestors(path)) if (existsSync(childOf(directory, '.git'))) return directory;
  return undefined;
}

/** Where git keeps a repository's `HEAD`, and where its branches. For a worktree or a submodule, neither is in `.git`. */
export function gitDirectoriesOf(root: string): { own: string; common: string } {
  const read = (path: string): string => unlessSkipped(() => readText(path))?.trim() ?? '';
  const own = resolvePath(root, /^gitdir: (.+)/.exec(read(childOf(root, '.git')))?.[1] ?? '.git');
  return { own, common: resolvePath(own, read(childOf(own, 'commondir'))) };
}

/** The files that git tracks although a pattern ignores them, with the directories above them. None without git. */
export function trackedDespiteIgnore(root: string): Set<string> {
  return new Set(listFiles(root, '--ignored', '--exclude-standard').flatMap((path) => [...ancestors(path)]));
}

/** The paths in git's index that some arguments of `git ls-files` select. */
export function listFiles(root: string, ...args: string[]): string[] {
  const { status, stdout } = runGit(root, 'ls-files', '-z', '--cached', ...args);
  return (status === 0 ? stdout.toString().split('\0').filter(Boolean) : []).map((name) => childOf(root, name));
}

/** The repository that holds a path, or the one that it is a submodule of, whose roots may call it. */
export function superprojectOf(path: string): string | undefined {
  const own = gitRootOf(path);
  const outer = own === undefined || directoryOf(own) === own ? undefined : gitRootOf(directoryOf(own));
  if (own === undefined || outer === undefined || !existsSync(childOf(outer, '.gitmodules'))) return own;
  // A submodule's `.git` is a file that points into its superproject, and a repository of its own has a directory.
  return statSync(childOf(own, '.git')).isFile() ? superprojectOf(outer) : own;
}
