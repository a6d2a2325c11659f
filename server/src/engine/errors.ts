import type { Span } from './text';

/** A file cannot be checked: it is past a limit or cannot be read. Other files are still checked. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly span?: Span,
  ) {
    super(reason);
  }
}

/** A file too large to hold as text. It can still be searched, to tell whether any upgrade concerns it. */
export class OversizedFile extends Refusal {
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

/** For facts read from a neighbouring file, whose refusal is reported when that file is checked. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** For Breakwater's own files, which cannot be skipped. */
export function ownInput<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new InputError(path, undefined, error.message) : error;
  }
}
