import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { SearchOnlyFileError, SkippedFileError } from '../engine/model/errors';
import { decode } from './encoding';
import { isAbsent, systemReason } from './system-errors';

const MEGABYTE = 1024 * 1024;
/** Whatever the limits say, a larger file is only searched, piece by piece. */
const MAX_MEGABYTES = 64;
const LONGEST_TRIGGER = 1024;

/** A file's text, or undefined if there is no such file. Throws `SkippedFileError` if it cannot be had. */
export function readText(path: string): string | undefined {
  const bytes = readBytes(path);
  const text = bytes && decode(bytes);
  if (!text?.includes('\0')) return text;
  const reason = 'It has zero bytes, as UTF-32 and UTF-16 without a byte order mark do. Save it as UTF-8.';
  throw new SearchOnlyFileError(reason, (pattern) => mentions(path, pattern));
}

function readBytes(path: string): Buffer | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) return undefined;
    if (!stats.isFile()) throw new SkippedFileError('It is not a regular file.');
    const megabytes = stats.size / MEGABYTE;
    if (megabytes <= MAX_MEGABYTES) return readFileSync(path);
    const reason = `The file is ${Math.round(megabytes)} MB, and Breakwater reads at most ${MAX_MEGABYTES} MB.`;
    throw new SearchOnlyFileError(reason, (pattern) => mentions(path, pattern));
  } catch (error) {
    if (error instanceof SkippedFileError) throw error;
    if (isAbsent(error)) return undefined;
    throw new SkippedFileError(`It cannot be read: ${systemReason(error)}.`);
  }
}

function mentions(path: string, pattern: RegExp): boolean {
  const piece = Buffer.alloc(MEGABYTE);
  const descriptor = openSync(path, 'r');
  try {
    for (let position = 0; ; position += piece.length - LONGEST_TRIGGER) {
      const length = readSync(descriptor, piece, { position });
      // Triggers are ASCII, so dropping the zero bytes makes UTF-16 and UTF-32 searchable too.
      if (piece.toString('latin1', 0, length).replace(/\0+/g, '').search(pattern) !== -1) return true;
      if (length < piece.length) return false;
    }
  } finally {
    closeSync(descriptor);
  }
}
