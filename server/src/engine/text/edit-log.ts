import { applyEdits, spansAfter, type TextEdit } from './edits';
import { countStartingBy, sortSpans, type Span } from './spans';

/** An edit with the fixes that it belongs to. */
export interface TaggedEdit<Tag> extends TextEdit {
  readonly fixes: readonly Tag[];
}

/** A file's passes of edits, folded into one list against its original text. Immutable. */
export class EditLog<Tag> {
  private positions: Span[] | undefined;

  constructor(
    readonly before: string,
    readonly after: string = before,
    /** Sorted, and never touching each other. */
    readonly changes: readonly TaggedEdit<Tag>[] = [],
  ) {}

  /** Where each change's text lies in `after`. */
  get spans(): Span[] {
    return (this.positions ??= spansAfter(this.changes));
  }

  /** Adds edits whose offsets are into `after`. */
  with(edits: readonly TaggedEdit<Tag>[]): EditLog<Tag> {
    const pieces = sortSpans([
      ...this.changes.map((old, index) => ({ ...old, ...this.spans[index], old, edit: undefined })),
      ...edits.map((edit) => ({ ...edit, old: undefined, edit })),
    ]);
    const runs: { start: number; end: number; pieces: typeof pieces }[] = [];
    for (const piece of pieces) {
      const run = runs.at(-1);
      if (run && piece.start <= run.end) {
        run.end = Math.max(run.end, piece.end);
        run.pieces.push(piece);
      } else runs.push({ start: piece.start, end: piece.end, pieces: [piece] });
    }

    let shift = 0;
    const changes = runs.map(({ start, end, pieces }): TaggedEdit<Tag> => {
      const originalStart = start - shift;
      for (const { old } of pieces) if (old) shift += old.text.length - (old.end - old.start);
      const inside = pieces.flatMap(({ edit }) =>
        edit ? [{ start: edit.start - start, end: edit.end - start, text: edit.text }] : [],
      );
      return {
        start: originalStart,
        end: end - shift,
        text: applyEdits(this.after.slice(start, end), inside),
        fixes: [...new Set(pieces.flatMap(({ fixes }) => fixes))],
      };
    });
    return new EditLog(this.before, applyEdits(this.before, changes), changes);
  }

  /** The offset in `before` of an offset in `after`. Inserted text maps to where it was inserted. */
  originalOffset(offset: number): number {
    const index = this.indexAt(offset);
    const change = this.changes[index];
    const span = this.spans[index];
    if (!change || !span) return offset;
    return offset < span.end ? change.start : change.end + offset - span.end;
  }

  /** The change that lies nearest to an offset in `after`. */
  nearest(offset: number): TaggedEdit<Tag> | undefined {
    const index = this.indexAt(offset);
    const behind = offset - (this.spans[index]?.end ?? -Infinity);
    const ahead = (this.spans[index + 1]?.start ?? Infinity) - offset;
    return this.changes[behind <= ahead ? index : index + 1];
  }

  private indexAt(offset: number): number {
    return countStartingBy(this.spans, offset) - 1;
  }
}
