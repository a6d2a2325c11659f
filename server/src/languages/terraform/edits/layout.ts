import type { Rewrite } from '../../../engine/check/language';
import { spansAfter, type TextEdit } from '../../../engine/text/edits';
import { sortSpans, type Span } from '../../../engine/text/spans';
import { isJson, isTerragruntFile, parseDocument } from '../syntax/document';
import { tokensOf, type Token } from '../syntax/scanner';
import { blocksTouching } from '../syntax/tree';

/** A line as `terraform fmt` sees it. A heredoc belongs to the line that opens it. */
interface TokenLine {
  readonly start: number;
  readonly tokens: readonly Token[];
  /** The position of the `=` that is aligned with its neighbours'. */
  readonly equals?: number;
  readonly comment?: Token;
  /** Its width so far, as the columns are placed from left to right. */
  width: number;
}

/** Lays out again each edited top-level block that was laid out as `terraform fmt` wants. Others stay as they are. */
export function tidy({ path, before, after, edits, limits }: Rewrite): TextEdit[] {
  if (isJson(path) || isTerragruntFile(path)) return [];
  const old = parseDocument(path, before, limits);
  const now = parseDocument(path, after, limits);
  const unformatted = new Set(blocksTouching(old, edits).filter((block) => layoutEdits(before, block).length > 0));
  const wasUnformatted = sortSpans(edits).map((edit) => blocksTouching(old, [edit]).some((it) => unformatted.has(it)));
  const placed = spansAfter(edits);
  const inUnformatted = placed.filter((_, index) => wasUnformatted[index]);
  const leftAlone = new Set(blocksTouching(now, inUnformatted));
  return blocksTouching(now, placed)
    .filter((block) => !block.broken && !leftAlone.has(block))
    .flatMap((block) => layoutEdits(after, block));
}

/** The changes to indentation, and to the alignment of `=` and of comments, that `terraform fmt` would make. */
function layoutEdits(text: string, block: Span): TextEdit[] {
  const lines = linesOf(text, block);
  const edits: TextEdit[] = [];
  const space = (start: number, end: number, count: number): void => {
    if (text.slice(start, end) !== ' '.repeat(count)) edits.push({ start, end, text: ' '.repeat(count) });
  };
  const measure = ({ tokens }: TokenLine, from: number, to: number): number =>
    widthOf(text.slice(tokens[from]?.start, tokens[to - 1]?.end));

  const levels: number[] = [];
  for (const line of lines) {
    const [first] = line.tokens;
    if (!first) continue;
    const net = bracketBalance(line.tokens);
    for (let closed = -net; closed > 0 && levels.length > 0;) {
      closed -= levels.pop() ?? 0;
      if (closed < 0) levels.push(-closed);
    }
    space(line.start, first.start, levels.length * 2);
    line.width = levels.length * 2 + measure(line, 0, line.equals ?? line.tokens.length);
    if (net > 0) levels.push(net);
  }

  for (const [line, column] of alignedColumns(lines, ({ equals }) => equals !== undefined)) {
    const { tokens, equals = 0 } = line;
    space(tokens[equals - 1]?.end ?? 0, tokens[equals]?.start ?? 0, column - line.width);
    line.width = column + measure(line, equals, tokens.length);
  }
  for (const [line, column] of alignedColumns(lines, ({ comment }) => comment !== undefined)) {
    space(line.tokens.at(-1)?.end ?? 0, line.comment?.start ?? 0, column - line.width);
  }
  return sortSpans(edits);
}

function linesOf(text: string, block: Span): TokenLine[] {
  const lines: TokenLine[] = [];
  const newline = text.indexOf('\n', block.end);
  let start = block.start;
  let tokens: Token[] = [];
  const finish = (): void => {
    const last = tokens.at(-1);
    const comment =
      tokens.length > 1 && last?.kind === 'comment' && !last.text.startsWith('/*') ? tokens.pop() : undefined;
    const equals = tokens.findIndex((token, index) => index > 0 && token.kind === 'symbol' && token.text === '=');
    const assigns = equals !== -1 && bracketBalance(tokens.slice(equals)) === 0;
    lines.push({ start, tokens, equals: assigns ? equals : undefined, comment, width: 0 });
  };
  for (const token of tokensOf(text, { start: block.start, end: newline === -1 ? text.length : newline })) {
    if (token.kind !== 'newline') tokens.push(token);
    else {
      finish();
      [start, tokens] = [token.end, []];
    }
  }
  finish();
  return lines;
}

function bracketBalance(tokens: readonly Token[]): number {
  return tokens.reduce((net, { kind }) => net + Number(kind === 'open') - Number(kind === 'close'), 0);
}

/** Each line that takes part, with the column shared by its run of such lines. */
function alignedColumns(lines: readonly TokenLine[], takesPart: (line: TokenLine) => boolean): [TokenLine, number][] {
  const runs: TokenLine[][] = [[]];
  for (const line of lines) {
    if (takesPart(line)) runs.at(-1)?.push(line);
    else runs.push([]);
  }
  return runs.flatMap((run) => {
    const column = run.reduce((widest, line) => Math.max(widest, line.width), 0) + 1;
    return run.map((line): [TokenLine, number] => [line, column]);
  });
}

function widthOf(text: string): number {
  if (/^[\t\n -~]*$/.test(text)) return text.length;
  return [...new Intl.Segmenter().segment(text)].length;
}
