import { sortSpans, type Span } from './spans';

export interface TextEdit extends Span {
  readonly text: string;
}

export interface FileEdit extends TextEdit {
  readonly path: string;
  /** The same text with tab stops, in LSP snippet syntax, for editors that can place the cursor. */
  readonly snippet?: string;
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

/** Where each edit's new text lies once all of them are applied, in the order of `sortSpans`. */
export function spansAfter(edits: readonly TextEdit[]): Span[] {
  let shift = 0;
  return sortSpans(edits).map((edit) => {
    const start = edit.start + shift;
    shift += edit.text.length - (edit.end - edit.start);
    return { start, end: start + edit.text.length };
  });
}
