import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { ancestors, childOf, directoryOf } from '../engine/text/paths';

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

/** The files that git tracks although a pattern ignores them, with the directories above them. None without git. */
export function trackedDespiteIgnore(root: string): Set<string> {
  const { status, stdout } = runGit(root, 'ls-files', '-z', '--cached', '--ignored', '--exclude-standard');
  const names = status === 0 ? stdout.toString().split('\0').filter(Boolean) : [];
  return new Set(names.flatMap((name) => [...ancestors(childOf(root, name))]));
}

/** The repository that holds a path, or the one that it is a submodule of, whose roots may call it. */
export function superprojectOf(path: string): string | undefined {
  const own = gitRootOf(path);
  const outer = own === undefined || directoryOf(own) === own ? undefined : gitRootOf(directoryOf(own));
  if (own === undefined || outer === undefined || !existsSync(childOf(outer, '.gitmodules'))) return own;
  // A submodule's `.git` is a file that points into its superproject, and a repository of its own has a directory.
  return statSync(childOf(own, '.git')).isFile() ? superprojectOf(outer) : own;
}
