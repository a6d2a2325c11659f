import picocolors from 'picocolors';
import { printable } from '../report/plain-text';
import { enginePath, relativePath } from '../workspace/native-paths';

export const WORKING_DIRECTORY: string = enginePath('.');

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
  return relativePath(path, WORKING_DIRECTORY);
}

/** A result. The caller has made users' names printable. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** One line of progress or error. */
export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
