import { Refusal } from './errors';
import type { Limits } from './settings';
import type { Span } from './text';

/** The refusals that every parser shares, so that each names the setting that lifts it. */

const MEGABYTE = 1024 * 1024;

export function enforceSize(text: string, limits: Limits, limit: 'fileMegabytes' | 'documentMegabytes'): void {
  // A UTF-16 unit is at most three bytes, so most texts need no count.
  if (text.length * 3 <= limits[limit] * MEGABYTE) return;
  const megabytes = Buffer.byteLength(text) / MEGABYTE;
  if (megabytes <= limits[limit]) return;
  const what = limit === 'fileMegabytes' ? 'The file' : 'A document';
  throw new Refusal(`${what} is ${megabytes.toFixed(1)} MB, over the limit of ${limits[limit]} MB (limits.${limit}).`);
}

export function tooDeep(limits: Limits, span?: Span): Refusal {
  return new Refusal(`It is nested more than ${limits.nesting} levels deep (limits.nesting).`, span);
}

export function tooManyAliases(limits: Limits, span?: Span): Refusal {
  return new Refusal(`A document expands more than ${limits.aliases} aliases (limits.aliases).`, span);
}

/** Milliseconds, for deadlines. The first use of `performance` loads a dozen modules. */
export function now(): number {
  return process.uptime() * 1000;
}

export function tooSlow(limits: Limits): Refusal {
  return new Refusal(`Parsing it took more than ${limits.parseMilliseconds} ms (limits.parseMilliseconds).`);
}
