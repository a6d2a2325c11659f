import { fstatSync, writeFileSync } from 'node:fs';
import picocolors from 'picocolors';
import type { InputError } from '../engine/model/errors';
import { absolutePath, relativePath } from '../engine/text/paths';
import type { Range } from '../engine/text/positions';
import { printable } from '../report/plain-text';
import { errorCode, systemReason } from '../workspace/system-errors';

export const VERSION: string = process.env.BREAKWATER_VERSION ?? '0.0.0';
export const WORKING_DIRECTORY: string = absolutePath('.');

/** Colour is for terminals, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
function wantsColour({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return process.stdout.isTTY && TERM !== 'dumb';
}

export const colour: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  wantsColour(process.env) || false,
);

export function display(path: string): string {
  return relativePath(WORKING_DIRECTORY, path);
}

const STREAMS = { 'standard output': process.stdout, 'standard error': process.stderr } as const;
type StreamName = keyof typeof STREAMS;
const failed = new Set<StreamName>();

export function write(name: StreamName, data: string | Buffer): void {
  if (failed.has(name)) return;
  const stream = STREAMS[name];
  try {
    // Node's stream takes a short write to a file, as on a full disk, for a success.
    if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, data);
    else stream.write(data);
  } catch (error) {
    reportOutputFailure(name, error);
  }
}

/** A report that was cut short must not pass for a whole one, whatever the command found. */
export function reportOutputFailure(name: StreamName, error: unknown): void {
  if (failed.has(name)) return;
  failed.add(name);
  // A reader such as `head` may leave early.
  if (errorCode(error) === 'EPIPE') return;
  warn(`error: ${name} cannot be written: ${systemReason(error)}.`);
  process.once('exit', () => (process.exitCode = 2));
}

/** A result. The caller has made users' names printable. */
export function print(text: string): void {
  write('standard output', `${text}\n`);
}

/** One line of progress or error. */
export function warn(line: string): void {
  write('standard error', `${printable(line)}\n`);
}

const warned = new Set<string>();

export function warnOnce(message: string): void {
  if (!warned.has(message)) warn(message);
  warned.add(message);
}

/** "main.tf:3:5" */
export function location(path: string, range?: Range): string {
  // A CI runner would read a line that starts with `::` as a command.
  const name = printable(display(path)).replace(/^\s*::/, './$&');
  return range ? `${name}:${range.start.line}:${range.start.column}` : name;
}

export function warnOfMistake({ path, line, message }: InputError): void {
  warn(`error: ${display(path)}${line === undefined ? '' : `:${line}`}: ${message}`);
}
