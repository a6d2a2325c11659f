import type { TextEdit } from '../../../engine/text/edits';
import { indentAt, lineEnd, lineStart, nextLineStart, startsItsLine } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import type { Declaration, GoFile, Node } from '../syntax/file';

/** The columns that gofmt lines up: values in literals, the parts of fields and specs, and trailing comments. */

interface Row {
  /** A column may be empty on one row and filled on the next. */
  readonly cells: (Span | undefined)[];
  /** It is not lined up with the row above. */
  readonly startsBlock?: boolean;
}

/** The white space edits that line up a declaration as gofmt would. */
export function align(declaration: Declaration): TextEdit[] {
  const { file } = declaration;
  const rows = new Map<number, Row>();
  for (const node of declaration.nodes.flatMap((top) => [...top.walk()])) {
    if (node.type === 'literal_value') addElements(rows, node);
    else if (['field_declaration_list', 'var_declaration', 'const_declaration'].includes(node.type))
      addSpecs(rows, node);
  }
  for (const comment of file.commentsIn(declaration)) {
    if (startsItsLine(file.text, comment.start) || comment.end !== lineEnd(file.text, comment.start)) continue;
    const line = lineStart(file.text, comment.start);
    const code = trimSpan(file, line, comment.start);
    const row = rows.get(line) ?? { cells: [code], startsBlock: /^[)}]/.test(file.text.charAt(code.start)) };
    rows.set(line, row);
    row.cells.push(comment);
  }

  const blocks: Row[][] = [];
  let previous = -1;
  for (const [line, row] of [...rows].sort(([a], [b]) => a - b)) {
    const follows = previous !== -1 && nextLineStart(file.text, previous) === line;
    if (follows && !row.startsBlock && indentAt(file.text, line) === indentAt(file.text, previous))
      blocks.at(-1)?.push(row);
    else blocks.push([row]);
    previous = line;
  }
  return blocks.flatMap((block) => pad(file, block));
}

function trimSpan(file: GoFile, from: number, to: number): Span {
  const text = file.text.slice(from, to);
  return { start: to - text.trimStart().length, end: from + text.trimEnd().length };
}

/** The code from an offset to the end of its line, without a trailing comment. */
function restOfLine(file: GoFile, start: number): Span {
  const end = lineEnd(file.text, start);
  const comment = file.commentsIn({ start, end }).at(-1);
  return trimSpan(file, start, comment?.end === end ? comment.start : end);
}

/** gofmt stops lining up values where a key is much longer or shorter than the geometric mean of those above it. */
function addElements(rows: Map<number, Row>, body: Node): void {
  const { file } = body;
  let sizes = { previous: 0, logarithms: 0, count: 0 };
  body.children.forEach((element, index) => {
    const [key, value] = [element.child('key'), element.child('value')];
    const size = element.isMultiline ? 0 : Buffer.byteLength((key ?? element).text);
    const ratio = size / Math.exp(sizes.logarithms / sizes.count);
    const alike = sizes.count === 0 || (sizes.previous <= 40 && size <= 40) || (ratio > 0.4 && ratio < 2.5);
    const above = body.children[index - 1];
    const crowded = above !== undefined && !startsItsLine(file.text, above.start);
    const startsBlock = !(sizes.previous > 0 && size > 0 && alike) || crowded;
    if (startsItsLine(file.text, element.start)) {
      const isOnKeyLine = value !== undefined && value.start < lineEnd(file.text, element.start);
      const colon = key && isOnKeyLine ? file.text.indexOf(':', key.end) + 1 : undefined;
      const cells =
        colon === undefined || !value
          ? [restOfLine(file, element.start)]
          : [{ start: element.start, end: colon }, restOfLine(file, value.start)];
      rows.set(lineStart(file.text, element.start), { cells, startsBlock });
      if (startsBlock || /\n\s*\n/.test(file.text.slice(above?.end ?? 0, element.start))) {
        sizes = { previous: 0, logarithms: 0, count: 0 };
      }
    }
    const { logarithms, count } = sizes;
    sizes =
      size > 0
        ? { previous: size, logarithms: logarithms + Math.log(size), count: count + 1 }
        : { ...sizes, previous: 0 };
  });
}

function addSpecs(rows: Map<number, Row>, group: Node): void {
  const { file, children } = group;
  // In a run of specs with values, one type gives all of them a column for it.
  const runs: Node[][] = [];
  children.forEach((spec, index) => {
    if (spec.child('value') && children[index - 1]?.child('value')) runs.at(-1)?.push(spec);
    else runs.push([spec]);
  });
  for (const run of runs) {
    const typed = run.some((spec) => spec.child('type'));
    for (const spec of run.filter(({ start }) => startsItsLine(file.text, start))) {
      const name = spec.all('name').at(-1);
      const [type, tag, value] = ['type', 'tag', 'value'].map((role) => spec.child(role));
      const equals = value && file.text.lastIndexOf('=', value.start - 1);
      const isField = spec.type === 'field_declaration';
      const starts = isField
        ? [spec.start, ...(name ? [type?.start] : tag ? [undefined] : []), ...(tag ? [tag.start] : [])]
        : [spec.start, ...(typed ? [type?.start] : []), ...(value ? [equals] : [])];
      const line = restOfLine(file, spec.start);
      const cells = starts
        .filter((start) => start === undefined || start < line.end)
        .map((start, index, all) =>
          start === undefined
            ? undefined
            : trimSpan(file, start, all.slice(index + 1).find((each) => each) ?? line.end),
        );
      const commented = line.end < trimSpan(file, spec.start, lineEnd(file.text, spec.start)).end;
      const columns = isField ? 2 : 3;
      while (commented && cells.length < columns) cells.push(undefined);
      rows.set(lineStart(file.text, spec.start), { cells });
    }
  }
}

/** A column spans the adjacent rows that have a cell after it, as in Go's tabwriter. */
function pad(file: GoFile, block: readonly Row[]): TextEdit[] {
  const widthOf = (cell: Span | undefined): number =>
    cell ? Array.from(file.text.slice(cell.start, cell.end)).length : 0;
  const padding = block.map((): number[] => []);
  for (let column = 0; column < 4; column++) {
    for (let first = 0; first < block.length; first++) {
      let end = first;
      while ((block[end]?.cells.length ?? 0) > column + 1) end++;
      const widths = block.slice(first, end).map((row) => widthOf(row.cells[column]));
      const widest = widths.reduce((a, b) => Math.max(a, b), 0);
      widths.forEach((width, index) => padding[first + index]?.push(widest === 0 ? 0 : widest + 1 - width));
      first = end;
    }
  }
  return block.flatMap(({ cells }, index) => {
    const edits: TextEdit[] = [];
    let start = 0;
    let spaces = 0;
    cells.forEach((cell, column) => {
      if (cell) {
        const text = ' '.repeat(spaces);
        const written = column > 0 ? file.text.slice(start, cell.start) : text;
        if (written !== text && /^[ \t]*$/.test(written)) edits.push({ start, end: cell.start, text });
        [start, spaces] = [cell.end, 0];
      }
      spaces += padding[index]?.[column] ?? 0;
    });
    return edits;
  });
}
