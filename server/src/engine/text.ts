/** A half-open range of UTF-16 offsets into a file's text, which never includes a byte order mark. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface FileSpan extends Span {
  readonly path: string;
}

export interface TextEdit extends Span {
  readonly text: string;
}

export interface FileEdit extends TextEdit {
  readonly path: string;
  /** The same text with tab stops, in LSP snippet syntax, for editors that can place the cursor. */
  readonly snippet?: string;
}

export interface SourceFile {
  /** Absolute, with forward slashes on every platform. */
  readonly path: string;
  readonly text: string;
}

/** Splices edits that do not overlap. Insertions at one offset keep the order in which they are given. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let cursor = 0;
  for (const edit of sortSpans(edits)) {
    if (edit.start < cursor || edit.end < edit.start || edit.end > text.length) {
      throw new RangeError(`The edit at ${edit.start}-${edit.end} overlaps another or lies outside the text.`);
    }
    result += text.slice(cursor, edit.start) + edit.text;
    cursor = edit.end;
  }
  return result + text.slice(cursor);
}

export function sortSpans<T extends Span>(spans: readonly T[]): T[] {
  return spans.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

/** Where each edit's new text lies once all of them are applied, in the order of `sortSpans`. */
export function spansAfter(edits: readonly TextEdit[]): Span[] {
  let shift = 0;
  return sortSpans(edits).map((edit) => {
    const start = edit.start + shift;
    shift += edit.text.length - (edit.end - edit.start);
    return { start, end: start + edit.text.length };
  });
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the line's `\r\n` or `\n`, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const newline = text.indexOf('\n', offset);
  if (newline === -1) return text.length;
  return text[newline - 1] === '\r' ? newline - 1 : newline;
}

export function nextLineStart(text: string, offset: number): number {
  const newline = text.indexOf('\n', offset);
  return newline === -1 ? text.length : newline + 1;
}

/** The line end in use at an offset, so that new lines match their neighbours in a file that mixes them. */
export function lineEndingAt(text: string, offset: number): '\n' | '\r\n' {
  const next = text.indexOf('\n', offset);
  const newline = next === -1 ? text.lastIndexOf('\n') : next;
  return text[newline - 1] === '\r' ? '\r\n' : '\n';
}

export function indentAt(text: string, offset: number): string {
  const start = lineStart(text, offset);
  let end = start;
  while (text[end] === ' ' || text[end] === '\t') end++;
  return text.slice(start, end);
}

export function startsItsLine(text: string, offset: number): boolean {
  return lineStart(text, offset) + indentAt(text, offset).length >= offset;
}

/** An edit that puts a line above the one at an offset, with the same indentation and line end. */
export function lineAbove(text: string, offset: number, line: string): TextEdit {
  const start = lineStart(text, offset);
  return { start, end: start, text: indentAt(text, offset) + line + lineEndingAt(text, offset) };
}
