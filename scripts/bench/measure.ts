import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { writeFolder } from '../../test/support/folders';
import { condaTool } from '../../test/support/tools';
import { ROOT } from '../build/packs';

/** A program and its arguments, run in the workspace. */
export type Contender = readonly string[];
export type Peer = 'terraform' | 'go' | 'yaml';

/** The least that any checker must do: find the files of these kinds and read each as text. */
const BARE_READ = `
const fs = require('fs');
const kinds = /\\.(tf|tofu|go|ya?ml|tpl|json|sh|bash|mk)$|^(go\\.mod|Makefile|Dockerfile)$/i;
const skipped = new Set(['.git', '.terraform', 'node_modules', 'vendor']);
let files = 0, length = 0;
(function walk(directory) {
  for (const entry of fs.readdirSync(directory, { withFileTypes: true })) {
    const path = directory + '/' + entry.name;
    if (entry.isDirectory() && !skipped.has(entry.name)) walk(path);
    else if (entry.isFile() && kinds.test(entry.name)) files++, (length += fs.readFileSync(path, 'utf8').length);
  }
})('.');
console.log(files + ' files, ' + (length / 1e6).toFixed(1) + ' MB');
`;

/** One rule of each language, as near as ast-grep comes to one of Breakwater's. */
const PEER_RULES: Readonly<Record<Peer, string>> = {
  terraform: "language: hcl\nrule: { kind: attribute, has: { kind: identifier, regex: '^automatic$' } }",
  go: "language: go\nrule: { kind: qualified_type, regex: '^webhook\\.(Defaulter|Validator)$' }",
  yaml: "language: yaml\nrule: { kind: block_mapping_pair, has: { field: key, regex: '^location$' } }",
};

export function breakwater(...args: string[]): Contender {
  return [process.execPath, join(ROOT, 'dist/breakwater.js'), ...args];
}

export function bareRead(scratch: string): Contender {
  writeFolder(scratch, { 'read.cjs': BARE_READ });
  return [process.execPath, join(scratch, 'read.cjs')];
}

export function astGrep(scratch: string, peer: Peer): Contender {
  const folder = join(scratch, `ast-grep-${peer}`);
  writeFolder(folder, {
    // Without this mapping it scans no Terraform file at all.
    'sgconfig.yml': "ruleDirs: [rules]\nlanguageGlobs: { hcl: ['*.tf'] }\n",
    'rules/one.yml': `id: one\n${PEER_RULES[peer]}\n`,
  });
  return [
    join(condaTool('ast-grep', ['ast-grep']), 'bin/ast-grep'),
    'scan',
    '--config',
    join(folder, 'sgconfig.yml'),
    '.',
  ];
}

export function outputOf(folder: string, [program = '', ...args]: Contender): string {
  return spawnSync(program, args, { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 30 }).stdout.trim();
}

/** Loading extra certificates can double Node's start-up, which would flatter every ratio to the bare read. */
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, ...PLAIN_ENVIRONMENT } = process.env;

/** User and system time of the whole process, threads included, in milliseconds. */
function cpuTime(folder: string, contender: Contender): number {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@" > /dev/null';
  const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', ...contender], {
    cwd: folder,
    env: PLAIN_ENVIRONMENT,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  const [, user, system] = /([\d.]+) ([\d.]+)\n$/.exec(stderr.replaceAll(',', '.')) ?? [];
  // Status 1 means findings.
  if ((status !== 0 && status !== 1) || user === undefined) throw new Error(`${contender.join(' ')} failed: ${stderr}`);
  return (Number(user) + Number(system)) * 1000;
}

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))] ?? NaN;
}

/** The median CPU time of each run. They take turns, so that a busy moment costs them alike. */
export function race(runs: readonly (readonly [folder: string, contender: Contender])[], rounds: number): number[] {
  const times = runs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, [folder, contender]] of runs.entries()) times[index]?.push(cpuTime(folder, contender));
  }
  return times.map((all) => percentile(all, 0.5));
}
