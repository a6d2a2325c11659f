import type { Rewrite } from '../../../engine/check/language';
import { spansAfter, type TextEdit } from '../../../engine/text/edits';
import { sortSpans, type Span } from '../../../engine/text/spans';
import { isJson, parseDocument } from '../syntax/document';
import { tokensOf, type Token } from '../syntax/scanner';
import { blocksTouching } from './touched';

/** A line as `terraform fmt` sees it. A heredoc belongs to the line that opens it. */
interface Line {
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
  if (isJson(path)) return [];
  const old = parseDocument(path, before, limits);
  const sorted = sortSpans(edits);
  const verdicts = new Map<Span, boolean>();
  const isClean = (block: Span): boolean => {
    if (!verdicts.has(block)) verdicts.set(block, layout(before, block).length === 0);
    return verdicts.get(block) === true;
  };
  const keepsForm = sorted.map((edit) => blocksTouching(old, [edit]).every(isClean));
  const now = parseDocument(path, after, limits);
  const placed = spansAfter(edits);
  const spared = new Set(
    blocksTouching(
      now,
      placed.filter((_, index) => !keepsForm[index]),
    ),
  );
  return blocksTouching(now, placed)
    .filter((block) => !block.broken && !spared.has(block))
    .flatMap((block) => layout(after, block));
}

/** The changes to indentation, and to the alignment of `=` and of comments, that `terraform fmt` would make. */
export function layout(text: string, block: Span): TextEdit[] {
  const lines = linesOf(text, block);
  const edits: TextEdit[] = [];
  const space = (start: number, end: number, count: number): void => {
    if (text.slice(start, end) !== ' '.repeat(count)) edits.push({ start, end, text: ' '.repeat(count) });
  };
  const measure = ({ tokens }: Line, from: number, to: number): number =>
    columns(text.slice(tokens[from]?.start, tokens[to - 1]?.end));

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

  for (const [line, column] of aligned(lines, ({ equals }) => equals !== undefined)) {
    const { tokens, equals = 0 } = line;
    space(tokens[equals - 1]?.end ?? 0, tokens[equals]?.start ?? 0, column - line.width);
    line.width = column + measure(line, equals, tokens.length);
  }
  for (const [line, column] of aligned(lines, ({ comment }) => comment !== undefined)) {
    space(line.tokens.at(-1)?.end ?? 0, line.comment?.start ?? 0, column - line.width);
  }
  return sortSpans(edits);
}

function linesOf(text: string, block: Span): Line[] {
  const lines: Line[] = [];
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
function aligned(lines: readonly Line[], takesPart: (line: Line) => boolean): [Line, number][] {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (takesPart(line)) runs.at(-1)?.push(line);
    else runs.push([]);
  }
  return runs.flatMap((run) => {
    const column = run.reduce((widest, line) => Math.max(widest, line.width), 0) + 1;
    return run.map((line): [Line, number] => [line, column]);
  });
}

function columns(text: string): number {
  if (/^[\t\n -~]*$/.test(text)) return text.length;
  return [...new Intl.Segmenter().segment(text)].length;
}
