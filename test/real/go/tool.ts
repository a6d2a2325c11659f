import { spawn } from 'node:child_process';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../../scripts/build/packs';

export interface Diagnostic {
  file: string;
  line: number;
  text: string;
}

/** Optimising controller-runtime and its dependencies would take most of the suite's time. */
const QUICK = '-gcflags=all=-N -l -dwarf=false';
const env = { ...process.env, CGO_ENABLED: '0', GOGC: '400', GOWORK: 'off', GOFLAGS: '-mod=mod -buildvcs=false' };

/** Runs a program that must succeed, and returns its output. */
async function run(cwd: string, program: string, words: string[], input = ''): Promise<string> {
  const child = spawn(program, words, { cwd, env });
  const status = new Promise((resolve, reject) => child.on('close', resolve).on('error', reject));
  // A program that stops reading has failed, and its status says so.
  child.stdin.on('error', () => undefined).end(input);
  const [code, stdout, stderr] = await Promise.all([status, text(child.stdout), text(child.stderr)]);
  if (code !== 0)
    throw new Error(`${program} ${words.join(' ')} failed:\n${stderr.replace(/^go: down.*\n/gm, '')}${stdout}`);
  return stdout;
}

export async function vet(module: string, packages: string[], tags = ''): Promise<void> {
  await run(module, 'go', ['vet', QUICK, `-tags=${tags}`, ...packages]);
}

/** Builds the program in a module's root, and returns its path. */
export async function build(module: string): Promise<string> {
  const program = join(module, 'program');
  await run(module, 'go', ['build', QUICK, '-ldflags=-s -w', '-o', program, '.']);
  return program;
}

/** The files that gofmt would change. */
export async function unformatted(folder: string): Promise<string[]> {
  return (await run(folder, 'gofmt', ['-l', '.'])).split('\n').filter(Boolean);
}

/** Every error that Go's type checker finds in a module, tests included. */
export async function typeErrors(module: string, tags = ''): Promise<Diagnostic[]> {
  const fields = '-json=ImportPath,Name,Dir,GoFiles,ImportMap,DepOnly,Module';
  const packages = await run(module, 'go', ['list', '-e', '-deps', '-test', `-tags=${tags}`, fields, './...']);
  const output = await run(join(ROOT, 'test/real/go/typecheck'), 'go', ['run', QUICK, 'main.go'], packages);
  return [...new Set(output.split('\n').filter(Boolean))].map((error) => {
    const [, path = module, line = '0', message = error] = /^(.+?):(\d+):\d+: (.*)/.exec(error) ?? [];
    return { file: relative(module, path), line: Number(line), text: message };
  });
}
