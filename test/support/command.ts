import { execFileSync, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../scripts/build/packs';

export const COMMAND = join(ROOT, 'dist/breakwater.js');

/** Runs the built command. `args` is split at spaces unless it is a list. */
export function breakwater(cwd: string, args: string | string[], options: SpawnSyncOptions = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const env = { ...process.env, NO_COLOR: '', FORCE_COLOR: '', ...options.env };
  return spawnSync(process.execPath, [COMMAND, ...words], {
    cwd,
    maxBuffer: 1 << 28,
    ...options,
    env,
    encoding: 'utf8',
  });
}

export interface JsonFinding {
  rule: string;
  impact: string;
  file: string;
  line: number;
  fixes: { title: string; safety: string; needsBump: boolean }[];
  noFix?: string;
  roots: { directory: string; version: string | null }[];
}

export interface JsonUnchecked {
  kind: string;
  subject: string;
  file: string;
  line: number;
  reason: string;
}

export function checkJson(cwd: string, args = '') {
  const { status, stdout, stderr } = breakwater(cwd, `check --format json ${args}`);
  if (status === 2) throw new Error(stderr);
  return {
    status,
    ...(JSON.parse(stdout) as {
      findings: JsonFinding[];
      skipped: { file: string; reason: string }[];
      unchecked: JsonUnchecked[];
    }),
  };
}

export function git(cwd: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' });
}

export function commitAll(cwd: string): void {
  git(cwd, 'init', '--quiet');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--quiet', '--message', 'Save');
}
