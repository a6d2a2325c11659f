import { partitionPoint, type Span } from './spans';

/** Both count from 1, and columns are UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** The one place where offsets become lines and columns. */
export class LineIndex {
  private readonly starts: number[] = [0];

  constructor(private readonly text: string) {
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(text)) this.starts.push(lineEnd.lastIndex);
  }

  position(offset: number): Position {
    const line = partitionPoint(this.starts, (start) => start <= offset);
    return { line, column: offset - (this.starts[line - 1] ?? 0) + 1 };
  }

  range(span: Span): Range {
    return { start: this.position(span.start), end: this.position(span.end) };
  }

  offset(position: Position): number {
    return Math.min((this.starts[position.line - 1] ?? this.text.length) + position.column - 1, this.text.length);
  }

  /** A line's text without its line end. */
  lineText(line: number): string {
    return this.text.slice(this.starts[line - 1] ?? this.text.length, this.starts[line]).replace(/\r?\n$|\r$/, '');
  }
}

/** The start of a line, for something that has no more exact place. */
export function lineRange(line: number): Range {
  return { start: { line, column: 1 }, end: { line, column: 1 } };
}
