import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { OversizedFile, Refusal } from '../engine/errors';
import { decode } from './encoding';
import { errorCode, systemReason } from './native-paths';

const MEGABYTE = 1024 * 1024;
/** Whatever the limits say, a larger file is only searched, piece by piece. */
const MAX_MEGABYTES = 64;
const LONGEST_TRIGGER = 1024;
const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'EISDIR']);

const scratch = Buffer.allocUnsafeSlow(MEGABYTE);

/** A file's text, or undefined if there is no such file. */
export function readText(path: string): string | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    // Most files fit the scratch buffer, which saves an allocation and a `stat` for each.
    const length = fill(descriptor, 0);
    if (length < scratch.length) return decode(scratch.subarray(0, length));
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Refusal('It is not a regular file.');
    const megabytes = stats.size / MEGABYTE;
    if (megabytes <= MAX_MEGABYTES) return decode(readFileSync(descriptor));
    const reason = `The file is ${Math.round(megabytes)} MB, and Breakwater reads at most ${MAX_MEGABYTES} MB.`;
    throw new OversizedFile(reason, (pattern) => mentions(path, pattern));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (ABSENT.has(errorCode(error) ?? '')) return undefined;
    throw new Refusal(`It cannot be read: ${systemReason(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function fill(descriptor: number, position: number): number {
  let length = 0;
  for (let count = -1; count !== 0 && length < scratch.length; length += count) {
    count = readSync(descriptor, scratch, length, scratch.length - length, position + length);
  }
  return length;
}

function mentions(path: string, pattern: RegExp): boolean {
  const descriptor = openSync(path, 'r');
  try {
    for (let position = 0; ; position += scratch.length - LONGEST_TRIGGER) {
      const length = fill(descriptor, position);
      // Triggers are ASCII, so dropping the zero bytes makes UTF-16 searchable too.
      if (scratch.toString('latin1', 0, length).replace(/\0+/g, '').search(pattern) !== -1) return true;
      if (length < scratch.length) return false;
    }
  } finally {
    closeSync(descriptor);
  }
}
