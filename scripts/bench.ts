import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { groupBy } from '../server/src/engine/model/group-by';
import { resolvePath } from '../server/src/engine/text/paths';
import { findFiles } from '../server/src/workspace/walk';
import { commitAll, git } from '../test/support/command';
import {
  generateAsoRoot,
  generateCallers,
  generateFlatTerraformRoot,
  generateGoRoot,
  generateLocals,
  generateOneFile,
  generateRoots,
  generateTerraformRoot,
  generateWebhooks,
  generateWorkspace,
  type Flavour,
} from './bench/generate';
import { astGrep, bareRead, breakwater, outputOf, race, type Peer } from './bench/measure';
import { benchRoot, benchWorkspace, type Row } from './bench/server';
import { runScript } from './run-script';

const PARTS = ['check', 'scaling', 'server'];
const PEERS: Readonly<Record<string, Peer>> = { tf: 'terraform', go: 'go', yaml: 'yaml', yml: 'yaml' };
const ROOTS = {
  'A Terraform root with modules': generateTerraformRoot,
  'A Terraform root in one directory': generateFlatTerraformRoot,
  'A Go module': generateGoRoot,
  'A Kustomize build for ASO': generateAsoRoot,
};

const scratch = mkdtempSync(join(tmpdir(), 'breakwater-bench-'));

function table(...header: string[]): (...cells: (string | number)[]) => void {
  console.log(`\n| ${header.join(' | ')} |\n|${' --- |'.repeat(header.length)}`);
  return (...cells) => console.log(`| ${cells.join(' | ')} |`);
}

const ms = (time: number): string => `${Math.round(time)} ms`;
const times = (a: number, b: number): string => `${(a / b).toFixed(2)}×`;

function generated(flavour: Flavour, files: number): string {
  const folder = join(scratch, `generated-${flavour}-${files}`);
  generateWorkspace(folder, flavour, files);
  return folder;
}

/** ast-grep gets a rule for the language that has the most files. */
function peerOf(folder: string): Peer {
  const { files } = findFiles([folder]);
  const peers = files.flatMap((path) => PEERS[path.slice(path.lastIndexOf('.') + 1)] ?? []);
  const [most] = [...groupBy(peers, (peer) => peer)].sort(([, a], [, b]) => b.length - a.length);
  if (!most) throw new Error(`${folder} has no Terraform, Go or YAML files.`);
  return most[0];
}

function coldCheck(folders: readonly string[], rounds: number): void {
  const row = table('Workspace', 'Size', 'Findings', 'Bare read', 'ast-grep', 'Breakwater', '÷ read', '÷ ast-grep');
  for (const folder of folders) {
    const contenders = [bareRead(scratch), astGrep(scratch, peerOf(folder)), breakwater('check')];
    const [read = NaN, peer = NaN, own = NaN] = race(
      contenders.map((contender) => [folder, contender]),
      rounds,
    );
    const { findings } = JSON.parse(outputOf(folder, breakwater('check', '--format', 'json'))) as {
      findings: unknown[];
    };
    row(
      basename(folder),
      outputOf(folder, bareRead(scratch)),
      findings.length,
      ms(read),
      ms(peer),
      ms(own),
      times(own, read),
      times(own, peer),
    );
  }
}

function scaling(rounds: number): void {
  const row = table('Ten times the', 'Before', 'After', 'Growth');
  const compare = (title: string, folders: readonly string[], ...args: string[]): void => {
    const [small = NaN, large = NaN] = race(
      folders.map((folder) => [folder, breakwater(...args)]),
      Math.min(rounds, 3),
    );
    row(title, ms(small), ms(large), times(large, small));
  };
  compare('files (1,000 to 10,000)', [generated('mixed', 1000), generated('mixed', 10_000)], 'check');
  const pair = (name: string, count: number, generate: (folder: string, count: number) => void): string[] =>
    [count, count * 10].map((size) => {
      const folder = join(scratch, `${name}-${size}`);
      generate(folder, size);
      return folder;
    });
  compare('webhook types in one package (50 to 500)', pair('webhooks', 50, generateWebhooks), 'check');
  compare('locals (500 to 5,000)', pair('locals', 500, generateLocals), 'check');
  compare('modules in a chain of callers (200 to 2,000)', pair('callers', 200, generateCallers), 'check');
  compare('roots and shared modules (20 and 5 to 200 and 50)', pair('roots', 20, generateRoots), 'check');
  for (const flavour of ['terraform', 'yaml'] as const) {
    const folders = pair(flavour, 500, (folder, count) => generateOneFile(folder, flavour, count));
    compare(`size of one ${flavour} file (500 to 5,000 resources)`, folders, 'check');
    compare(`findings in \`fix --diff\` of that file`, folders, 'fix', '--diff');
  }
}

function makeRepository(folder: string): void {
  git(folder, 'init', '--quiet');
  // A commit of thousands of files would start git's housekeeping, which would run on during the measurement.
  git(folder, 'config', 'gc.auto', '0');
  commitAll(folder);
}

function printServer(title: string, rows: readonly Row[]): void {
  const row = table(title, 'Clock', 'CPU');
  for (const cells of rows) row(...cells);
}

async function server(given: readonly string[]): Promise<void> {
  for (const folder of given) printServer(basename(folder), await benchWorkspace(folder));
  if (given.length > 0) return;
  for (const [title, generate] of Object.entries(ROOTS)) {
    const root = generate(join(scratch, generate.name), 1000);
    makeRepository(root.folder);
    printServer(title, await benchRoot(root));
  }
  const folder = generated('mixed', 10_000);
  makeRepository(folder);
  printServer('A mixed workspace', await benchWorkspace(folder));
}

runScript(async () => {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { only: { type: 'string', multiple: true }, rounds: { type: 'string', default: '11' } },
    });
    const rounds = Number(values.rounds);
    const parts = values.only ?? (positionals.length > 0 ? ['check'] : PARTS);
    if (!(rounds >= 1) || parts.some((part) => !PARTS.includes(part))) {
      throw new Error(`Usage: npm run bench -- [FOLDER...] [--only ${PARTS.join('|')}]... [--rounds N]`);
    }
    console.log(
      `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}. Median CPU time of ${rounds} runs.`,
    );

    const given = positionals.map((folder) => resolvePath(process.env.INIT_CWD ?? process.cwd(), folder));
    if (parts.includes('check')) {
      const sizes = [
        ['terraform', 1000],
        ['go', 400],
        ['yaml', 300],
        ['irrelevant', 1000],
      ] as const;
      coldCheck(given.length > 0 ? given : sizes.map(([flavour, files]) => generated(flavour, files)), rounds);
    }
    if (parts.includes('scaling')) scaling(rounds);
    if (parts.includes('server')) await server(given);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});
