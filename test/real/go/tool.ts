import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../../scripts/build/packs';
import { lockFile } from '../../support/tools';

export interface Diagnostic {
  file: string;
  line: number;
  text: string;
}

/** Lines that run together or not at all. */
export interface Block {
  file: string;
  from: number;
  to: number;
  ran: boolean;
}

/** Optimising controller-runtime and its dependencies would take most of the suite's time. */
const QUICK = '-gcflags=all=-N -l -dwarf=false';
const env = { ...process.env, CGO_ENABLED: '0', GOGC: '400', GOWORK: 'off', GOFLAGS: '-mod=mod -buildvcs=false' };

/** Runs a program that must succeed, and returns its output. */
async function run(cwd: string, program: string, words: string[], input = '', variables = {}): Promise<string> {
  const child = spawn(program, words, { cwd, env: { ...env, ...variables } });
  const status = new Promise((resolve, reject) => child.on('close', resolve).on('error', reject));
  // A program that stops reading has failed, and its status says so.
  child.stdin.on('error', () => undefined).end(input);
  const [code, stdout, stderr] = await Promise.all([status, text(child.stdout), text(child.stderr)]);
  if (code !== 0)
    throw new Error(`${program} ${words.join(' ')} failed:\n${stderr.replace(/^go: down.*\n/gm, '')}${stdout}`);
  return stdout;
}

/** Runs a command as a user would type it, who may have a `go.work` or a `vendor` folder. */
export async function runAsTyped(cwd: string, line: string): Promise<void> {
  const [program = '', ...words] = line.split(' ');
  await run(cwd, program, words, '', { GOWORK: '', GOFLAGS: '-buildvcs=false' });
}

/** Two compilers at once would each build the libraries that they share, so they take turns. */
function compile(module: string, words: string[]): Promise<string> {
  return run(module, 'flock', [lockFile('go'), 'go', ...words]);
}

export async function vet(module: string, packages: string[], tags = ''): Promise<void> {
  await compile(module, ['vet', QUICK, `-tags=${tags}`, ...packages]);
}

/** Builds the program in a module's root, and returns its path. */
export async function build(module: string, flags: string[] = []): Promise<string> {
  const program = join(module, 'program');
  await compile(module, ['build', QUICK, '-ldflags=-s -w', ...flags, '-o', program, '.']);
  return program;
}

/** Where the source of a `module@version` is, and its go.mod. */
export async function download(module: string): Promise<{ Dir: string; GoMod: string }> {
  return JSON.parse(await run(tmpdir(), 'go', ['mod', 'download', '-json', module])) as { Dir: string; GoMod: string };
}

/** The `require` blocks of a module's own go.mod. */
export async function requirementsOf(module: string, version: string): Promise<string> {
  const { GoMod } = await download(`${module}@${version}`);
  return (readFileSync(GoMod, 'utf8').match(/^require \([^]*?^\)\n/gm) ?? []).join('');
}

/** Builds and runs the program in a module's root. Returns its output, and which of the module's code ran. */
export async function runWithCoverage(module: string, tags: string, words: string[]) {
  const [counters, profile] = [join(module, 'counters'), join(module, 'profile')];
  mkdirSync(counters);
  const output = await run(module, await build(module, ['-cover', `-tags=${tags}`]), words, '', {
    GOCOVERDIR: counters,
  });
  await run(module, 'go', ['run', QUICK, 'cmd/covdata', 'textfmt', `-i=${counters}`, `-o=${profile}`]);
  const lines = readFileSync(profile, 'utf8').matchAll(/^example\.com\/(.+):(\d+)\.\d+,(\d+)\.\d+ \d+ (\d+)$/gm);
  const blocks = [...lines].map(([, file, from, to, count]): Block => ({
    file: file!,
    from: Number(from),
    to: Number(to),
    ran: count !== '0',
  }));
  return { output, blocks };
}

/** The files that gofmt would change. */
export async function unformatted(folder: string): Promise<string[]> {
  return (await run(folder, 'gofmt', ['-l', '.'])).split('\n').filter(Boolean);
}

/** Every error that Go's type checker finds in a module, tests included. Other packages' function bodies are skipped. */
export async function typeErrors(module: string, tags = '', checked = ['-test', './...']): Promise<Diagnostic[]> {
  const fields = '-json=ImportPath,Name,Dir,GoFiles,ImportMap,DepOnly,Module';
  const packages = await run(module, 'go', ['list', '-e', '-deps', `-tags=${tags}`, fields, ...checked]);
  const output = await run(join(ROOT, 'test/real/go/typecheck'), 'go', ['run', QUICK, 'main.go'], packages);
  return [...new Set(output.split('\n').filter(Boolean))].map((error) => {
    const [, path = module, line = '0', message = error] = /^(.+?):(\d+):\d+: (.*)/.exec(error) ?? [];
    return { file: relative(module, path), line: Number(line), text: message };
  });
}

/** By package, the package itself and all that it imports, directly or not. */
export async function importsOfEach(module: string, packages: string[]): Promise<Map<string, string[]>> {
  const output = await run(module, 'go', ['list', '-f', '{{.ImportPath}} {{join .Deps " "}}', ...packages]);
  const lines = output.trim().split('\n');
  return new Map(lines.map((line) => line.split(' ')).map((paths) => [paths[0]!, paths]));
}
