import { enforceSize, type Limits } from '../../../engine/model/limits';
import { applyEdits } from '../../../engine/text/edits';
import type { SourceFile, Span } from '../../../engine/text/spans';
import { endOfCode, outlineOf, spanAt, spansOverlapping, type Outline } from './outline';

export interface Token extends Span {
  readonly text: string;
}

/** Outside comments and literals, whatever is not ASCII is part of a name. Unicode classes are slow to compile. */
export const WORD = String.raw`[\w\u0080-\uffff]`;
const WORD_CHARACTER = new RegExp(WORD);
const TOKEN = new RegExp(String.raw`${WORD}+|\S`, 'g');

/**
 * What can be read from Go source without parsing it. Go allows comments and line breaks between most tokens, and gofmt
 * keeps them, so ask for tokens here rather than search the text for `webhook.Defaulter`.
 */
export class ScannedText implements SourceFile {
  readonly outline: Outline;
  /** The time that its declarations have taken to parse, which has one limit for the whole file. */
  parseMilliseconds = 0;
  private readonly offsetsByWord = new Map<string, readonly number[]>();
  private words: ReadonlySet<string> | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    readonly limits: Limits,
  ) {
    enforceSize(text, limits, 'fileMegabytes');
    this.outline = outlineOf(text, limits);
  }

  isCode(offset: number): boolean {
    return !spanAt(this.outline.nonCode, offset);
  }

  commentsIn(span: Span): Span[] {
    return spansOverlapping(this.outline.comments, span);
  }

  /** The text of a span, with spaces for its comments. */
  withoutComments(span: Span): string {
    const blanks = this.commentsIn(span).map(({ start, end }) => {
      const length = Math.min(end, span.end) - start;
      return { start: start - span.start, end: start - span.start + length, text: ' '.repeat(length) };
    });
    return applyEdits(this.text.slice(span.start, span.end), blanks);
  }

  /** The text of a span without comments and white space, to compare two spellings of `options.Cache`. */
  withoutLayout(span: Span): string {
    return this.withoutComments(span).replace(/\s/g, '');
  }

  /** Where a word stands in code. */
  offsetsOf(word: string, within?: Span): readonly number[] {
    const known = within ? undefined : this.offsetsByWord.get(word);
    if (known) return known;
    const offsets: number[] = [];
    const text = this.text.slice(0, within?.end);
    const joins = (offset: number): boolean => WORD_CHARACTER.test(this.text.charAt(offset));
    for (let at = word ? text.indexOf(word, within?.start) : -1; at !== -1; at = text.indexOf(word, at + 1)) {
      if (!joins(at - 1) && !joins(at + word.length) && this.isCode(at)) offsets.push(at);
    }
    if (!within) this.offsetsByWord.set(word, offsets);
    return offsets;
  }

  /** Whether a word stands in code. Asking about a thousand words reads the text once. */
  mentions(word: string): boolean {
    this.words ??= new Set(this.text.match(TOKEN));
    return this.words.has(word) && this.offsetsOf(word).length > 0;
  }

  /** The first word, literal or sign at or after an offset. It is empty at the end of the file. */
  tokenAt(offset: number): Token {
    TOKEN.lastIndex = offset;
    for (let match = TOKEN.exec(this.text); match; match = TOKEN.exec(this.text)) {
      const nonCode = spanAt(this.outline.nonCode, match.index);
      const { start, end } = nonCode ?? { start: match.index, end: TOKEN.lastIndex };
      if (!nonCode || this.text[start] !== '/') return { start, end, text: this.text.slice(start, end) };
      TOKEN.lastIndex = end;
    }
    return { start: this.text.length, end: this.text.length, text: '' };
  }

  /** What follows the name at an offset. A line break there ends the statement, so it gives `;`. */
  tokenAfterName(offset: number): string {
    const { end } = this.tokenAt(offset);
    const next = this.tokenAt(end);
    return this.text.slice(end, next.start).includes('\n') ? ';' : next.text;
  }

  /** The last word or sign before an offset. */
  tokenBefore(offset: number): Token {
    const end = endOfCode(this.text, this.outline.comments, offset, ' \t\r\n');
    let start = end;
    while (WORD_CHARACTER.test(this.text.charAt(start - 1))) start--;
    if (start === end) start = Math.max(0, end - 1);
    return { start, end, text: this.text.slice(start, end) };
  }

  /** For the offset of `Name` in `pkg.Name`, the token before the dot. Undefined if no dot selects the name. */
  qualifierAt(offset: number): Token | undefined {
    const dot = this.tokenBefore(offset);
    return dot.text === '.' && this.text[dot.start - 1] !== '.' ? this.tokenBefore(dot.start) : undefined;
  }

  /** The tokens of a span that are in no brackets. An opening bracket's token spans all that it encloses. */
  *outerTokens({ start, end }: Span): Generator<Token> {
    for (let token = this.tokenAt(start); token.start < end; token = this.tokenAt(token.end)) {
      if ('([{'.includes(token.text)) token = { ...token, end: this.endOfBrackets(token.start) };
      yield token;
    }
  }

  /** The offset after the bracket that closes the one at `start`. */
  endOfBrackets(start: number): number {
    const brackets = /[()[\]{}]/g;
    brackets.lastIndex = start;
    let depth = 0;
    for (let match = brackets.exec(this.text); match; match = brackets.exec(this.text)) {
      if (!this.isCode(match.index)) continue;
      depth += '([{'.includes(match[0]) ? 1 : -1;
      if (depth === 0) return brackets.lastIndex;
    }
    return this.text.length;
  }
}
