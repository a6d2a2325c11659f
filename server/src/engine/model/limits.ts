import type { Span } from '../text/spans';
import { SkippedFileError } from './errors';

export interface Limits {
  /** The size of a Terraform, Go or shell file. */
  readonly fileMegabytes: number;
  /** The size of one YAML or JSON document. */
  readonly documentMegabytes: number;
  readonly nesting: number;
  /** How many YAML aliases may be followed in one document. */
  readonly aliases: number;
  readonly parseMilliseconds: number;
}

export const DEFAULT_LIMITS: Limits = {
  fileMegabytes: 2,
  documentMegabytes: 8,
  nesting: 200,
  aliases: 10_000,
  parseMilliseconds: 5000,
};

/** Every parser reports a limit through these, so that the message names the setting that lifts it. */

const MEGABYTE = 1024 * 1024;

export function enforceSize(text: string, limits: Limits, limit: 'fileMegabytes' | 'documentMegabytes'): void {
  // A UTF-16 unit is at most three bytes, so most texts need no count.
  if (text.length * 3 <= limits[limit] * MEGABYTE) return;
  const megabytes = Buffer.byteLength(text) / MEGABYTE;
  if (megabytes <= limits[limit]) return;
  const what = limit === 'fileMegabytes' ? 'The file' : 'A document';
  throw new SkippedFileError(
    `${what} is ${megabytes.toFixed(1)} MB, over the limit of ${limits[limit]} MB (limits.${limit}).`,
  );
}

export function tooDeep(limits: Limits, span?: Span): SkippedFileError {
  return new SkippedFileError(`It is nested more than ${limits.nesting} levels deep (limits.nesting).`, span);
}

export function tooManyAliases(limits: Limits, span?: Span): SkippedFileError {
  return new SkippedFileError(`A document expands more than ${limits.aliases} aliases (limits.aliases).`, span);
}

export function tooSlow(limits: Limits): SkippedFileError {
  return new SkippedFileError(`Parsing it took more than ${limits.parseMilliseconds} ms (limits.parseMilliseconds).`);
}
