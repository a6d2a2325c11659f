import type { Span } from '../text/spans';

/** A file cannot be checked: it is past a limit or cannot be read. Other files are still checked. */
export class SkippedFileError extends Error {
  constructor(
    reason: string,
    readonly span?: Span,
  ) {
    super(reason);
  }
}

/** A file that is too large to hold, or is not text. It is reported only if some upgrade may concern it. */
export class SearchOnlyFileError extends SkippedFileError {
  constructor(
    reason: string,
    readonly mentions: (pattern: RegExp) => boolean,
  ) {
    super(reason);
  }
}

/** Breakwater's own input is wrong: `breakwater.yaml`, a pack or a baseline. No result can be trusted. */
export class InputError extends Error {
  constructor(
    readonly path: string,
    readonly line: number | undefined,
    reason: string,
  ) {
    super(reason);
  }
}

/** The request makes no sense: an unknown upgrade, flag or path. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For facts read from a neighbouring file, whose being skipped is reported when that file is checked. */
export function unlessSkipped<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SkippedFileError) return undefined;
    throw error;
  }
}

/** For Breakwater's own files, which cannot be skipped. */
export function readRequiredInput<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof SkippedFileError ? new InputError(path, undefined, error.message) : error;
  }
}
