import type { Problem } from '../../../engine/check/language';
import { DEFAULT_LIMITS, tooDeep, type Limits } from '../../../engine/model/limits';
import { lineEnd } from '../../../engine/text/lines';
import { countStartingBy, type Span } from '../../../engine/text/spans';

/** Splits a file into its top-level declarations without a parser, so that only those that matter are parsed. */

export interface Section extends Span {
  readonly keyword: string;
}

export interface Outline {
  readonly sections: readonly Section[];
  readonly comments: readonly Span[];
  /** Comments and literals, in order: the text that is not code. */
  readonly nonCode: readonly Span[];
  /** Brackets, literals and comments that are left open. */
  readonly problems: readonly Problem[];
}

const TOKEN = /\/[/*]|["'`(){}[\]]|\b(?:package|import|func|type|var|const)\b/g;
const UNLIMITED: Limits = { ...DEFAULT_LIMITS, nesting: Infinity };
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

export function outlineOf(text: string, limits: Limits = UNLIMITED): Outline {
  const comments: Span[] = [];
  const nonCode: Span[] = [];
  const problems: Problem[] = [];
  const open: number[] = [];
  const outermost: number[] = [];
  const unindented: number[] = [];
  let stray: number | undefined;

  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [token] = match;
    const start = match.index;
    if (token.length > 2) {
      if (open.length === 0) outermost.push(start);
      if (start === 0 || text[start - 1] === '\n') unindented.push(start);
    } else if ('([{'.includes(token)) {
      if (open.push(start) > limits.nesting) throw tooDeep(limits, { start, end: start + 1 });
    } else if (')]}'.includes(token)) {
      const opener = open.pop();
      if (opener === undefined || CLOSERS[text.charAt(opener)] !== token) stray ??= opener ?? start;
    } else {
      const closed = endOfNonCode(text, start, token);
      const span = { start, end: closed ?? lineEnd(text, start) };
      if (closed === undefined && problems.length === 0)
        problems.push({ reason: `\`${token}\` is never closed.`, span });
      if (token.length === 2) comments.push(span);
      nonCode.push(span);
      TOKEN.lastIndex = Math.max(span.end, start + 1);
    }
  }

  const unmatched = stray ?? open.at(-1);
  if (unmatched !== undefined && problems.length === 0) {
    const span = { start: unmatched, end: unmatched + 1 };
    problems.push({ reason: `\`${text.charAt(unmatched)}\` has no matching bracket.`, span });
  }
  // In a half-typed file the brackets cannot be trusted, so a keyword in the first column begins a declaration.
  const sections = splitAtKeywords(
    text,
    comments,
    unmatched === undefined ? outermost : unindented,
    unmatched === undefined,
  );
  if (sections[0]?.keyword !== 'package' || endOfCode(text, comments, sections[0].start) > 0) {
    problems.push({ reason: 'The file does not begin with a `package` clause.', span: { start: 0, end: 0 } });
  }
  return { sections, comments, nonCode, problems };
}

function endOfNonCode(text: string, start: number, opener: string): number | undefined {
  if (opener === '//') return lineEnd(text, start);
  if (opener === '/*' || opener === '`') {
    const close = text.indexOf(opener === '`' ? '`' : '*/', start + opener.length);
    return close === -1 ? undefined : close + opener.length;
  }
  for (let index = start + 1; index < text.length && text[index] !== '\n'; index++) {
    if (text[index] === opener) return index + 1;
    if (text[index] === '\\' && text[index + 1] !== '\n') index++;
  }
  return undefined;
}

function splitAtKeywords(
  text: string,
  comments: readonly Span[],
  keywords: readonly number[],
  balanced: boolean,
): Section[] {
  const sections: { keyword: string; start: number; end: number }[] = [];
  for (const start of keywords) {
    const previous = sections.at(-1);
    const end = endOfCode(text, comments, start);
    const continues = !/[\n;]/.test(text.slice(end, start)) || '=,+-*&|(.'.includes(text.charAt(end - 1));
    if (previous && balanced && continues) continue;
    if (previous) previous.end = end;
    sections.push({ keyword: /^[a-z]+/.exec(text.slice(start, start + 7))?.[0] ?? '', start, end: start });
  }
  const last = sections.at(-1);
  if (last) last.end = endOfCode(text, comments, text.length);
  return sections;
}

/** Where the code before an offset ends, passing over comments and the characters of `blank`. */
export function endOfCode(text: string, comments: readonly Span[], offset: number, blank = ' \t\r\n;'): number {
  let end = offset;
  for (;;) {
    while (end > 0 && blank.includes(text.charAt(end - 1))) end--;
    const comment = spanAt(comments, end - 1);
    if (!comment) return end;
    end = comment.start;
  }
}

/** The index of the first of some sorted, disjoint spans that ends after an offset. */
function firstAfter(spans: readonly Span[], offset: number): number {
  const started = countStartingBy(spans, offset);
  return offset < (spans[started - 1]?.end ?? offset) ? started - 1 : started;
}

export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const span = spans[firstAfter(spans, offset)];
  return span && span.start <= offset ? span : undefined;
}

export function spansOverlapping<T extends Span>(spans: readonly T[], range: Span): T[] {
  const first = firstAfter(spans, range.start);
  let end = first;
  while ((spans[end]?.start ?? Infinity) < range.end) end++;
  return spans.slice(first, end);
}
