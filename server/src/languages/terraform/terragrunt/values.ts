import type { FileSpan, Span } from '../../../engine/text/spans';

/** What an expression in a Terragrunt file comes to. Whatever cannot be known without running Terragrunt is undefined. */
export type Value = Text | Members | Value[] | number | boolean | null | undefined;

/** An object. A member is worked out only when it is read, so the files behind the others are never opened. */
export type Members = Map<string, () => Value>;

export interface Piece {
  /** Absent if it cannot be known. */
  readonly text?: string;
  /** Where the very same characters stand in a file. */
  readonly origin?: FileSpan;
}

/** A string that remembers where its pieces were written, so that a version in it can be raised there. */
export class Text {
  constructor(readonly pieces: readonly Piece[]) {}

  static of(text: string | undefined): Text | undefined {
    return text === undefined ? undefined : new Text([{ text }]);
  }

  /** Where a span of the string was written, if that is one place. Pieces that are not known take no room. */
  originOf({ start, end }: Span): FileSpan | undefined {
    let offset = 0;
    for (const { text = '', origin } of this.pieces) {
      if (start >= offset && end <= offset + text.length) {
        return origin && { path: origin.path, start: origin.start + start - offset, end: origin.start + end - offset };
      }
      offset += text.length;
    }
    return undefined;
  }
}

/** Undefined unless all of it is known. Numbers and booleans convert, as they do in HCL. */
export function stringOf(value: Value): string | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (!(value instanceof Text) || value.pieces.some(({ text }) => text === undefined)) return undefined;
  return value.pieces.map(({ text }) => text).join('');
}

export function memberOf(value: Value, key: string | undefined): Value {
  if (key === undefined) return undefined;
  if (Array.isArray(value)) return value[Number(key)];
  return value instanceof Map ? value.get(key)?.() : undefined;
}
