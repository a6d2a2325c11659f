import type { Span } from '../../../engine/text/spans';

export type TokenKind =
  | 'word'
  | 'number'
  | 'symbol'
  /** A bracket, `${` or `%{`. */
  | 'open'
  | 'close'
  /** A quote, or a heredoc's marker. */
  | 'string-start'
  | 'string-end'
  | 'text'
  | 'comment'
  | 'newline'
  | 'invalid'
  | 'end';

export interface Token extends Span {
  readonly kind: TokenKind;
  readonly text: string;
}

type Mode =
  | { readonly kind: 'interpolation'; braces: number }
  | { readonly kind: 'quote' }
  | { readonly kind: 'heredoc'; readonly marker: string };

const WORD = /[A-Za-z_][\w-]*/y;
const UNICODE_WORD = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const DIGITS = /\d+/y;
const SYMBOL = /==|!=|<=|>=|=>|&&|\|\||::|\.\.\.|[=.,:?!<>+\-*/%]/y;
const HEREDOC = /<<-?[A-Za-z_][\w-]*(?=\r?\n)/y;
/** Slow to compile, like every pattern with Unicode classes, so it is tried last. */
const UNICODE_HEREDOC = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*(?=\r?\n)/uy;
const REST_OF_LINE = /[^\n]*/y;
const PLAIN_QUOTED = /[^"\\$%\r\n]*/y;
const PLAIN_HEREDOC = /[^$%\n]*/y;
const ESCAPE = /\\(?:[nrt"\\]|u[\da-fA-F]{4}|U[\da-fA-F]{8})/y;
const BLANKS = /[^\S\n]*/y;

/** Reads HCL token by token, without allocating any. It copes with any text. */
export class Scanner {
  kind: TokenKind = 'newline';
  start: number;
  end: number;
  private readonly modes: Mode[] = [];

  constructor(
    private readonly source: string,
    offset = 0,
  ) {
    this.start = this.end = offset;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  next(): TokenKind {
    const mode = this.modes[this.modes.length - 1];
    if (mode?.kind === 'quote') return this.inQuote();
    if (mode?.kind === 'heredoc') return this.inHeredoc(mode.marker);
    return this.inCode(mode);
  }

  private emit(kind: TokenKind, start: number, end: number): TokenKind {
    this.start = start;
    this.end = end;
    return (this.kind = kind);
  }

  /** Where a match at the offset ends, or 0. */
  private match(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.source) ? pattern.lastIndex : 0;
  }

  private inCode(mode: { braces: number } | undefined): TokenKind {
    const { source } = this;
    let at = this.end;
    while (source.charCodeAt(at) === 32 || source.charCodeAt(at) === 9) at++;
    if (at >= source.length) return this.emit('end', source.length, source.length);

    let end = this.match(WORD, at);
    if (source.charCodeAt(end || at) > 127) end = this.match(UNICODE_WORD, at);
    if (end) return this.emit('word', at, end);

    const following = source[at + 1];
    switch (source[at]) {
      case '\n':
        return this.emit('newline', at, at + 1);
      case '\r':
        if (following === '\n') return this.emit('newline', at, at + 2);
        break;
      case '"':
        this.modes.push({ kind: 'quote' });
        return this.emit('string-start', at, at + 1);
      case '{':
        if (mode) mode.braces++;
        return this.emit('open', at, at + 1);
      case '(':
      case '[':
        return this.emit('open', at, at + 1);
      case '}':
        if (mode && mode.braces-- === 0) this.modes.pop();
        return this.emit('close', at, at + 1);
      case ')':
      case ']':
        return this.emit('close', at, at + 1);
      case '~':
        if (following !== '}' || mode?.braces !== 0) break;
        this.modes.pop();
        return this.emit('close', at, at + 2);
      case '#':
        return this.lineComment(at);
      case '/':
        if (following === '/') return this.lineComment(at);
        if (following !== '*') break;
        end = source.indexOf('*/', at + 2);
        return end === -1 ? this.emit('invalid', at, source.length) : this.emit('comment', at, end + 2);
      case '<': {
        end = following === '<' ? this.match(HEREDOC, at) || this.match(UNICODE_HEREDOC, at) : 0;
        if (!end) break;
        this.modes.push({ kind: 'heredoc', marker: source.slice(at + (source[at + 2] === '-' ? 3 : 2), end) });
        return this.emit('string-start', at, end);
      }
    }

    // In `list.0.1` the digits are two indexes, not one number.
    end = this.match(this.kind === 'symbol' && this.text === '.' ? DIGITS : NUMBER, at);
    if (end) return this.emit('number', at, end);
    end = this.match(SYMBOL, at);
    return end
      ? this.emit('symbol', at, end)
      : this.emit('invalid', at, at + ((source.codePointAt(at) ?? 0) > 0xffff ? 2 : 1));
  }

  private lineComment(at: number): TokenKind {
    const end = this.match(REST_OF_LINE, at);
    return this.emit('comment', at, this.source[end - 1] === '\r' && this.source[end] === '\n' ? end - 1 : end);
  }

  private inQuote(): TokenKind {
    const start = this.end;
    let at = start;
    for (;;) {
      at = this.match(PLAIN_QUOTED, at);
      const end = this.source[at] === '\\' ? this.match(ESCAPE, at) : this.literalSigil(at);
      if (!end) break;
      at = end;
    }
    if (at > start) return this.emit('text', start, at);
    const character = this.source[at];
    if (character === '$' || character === '%') return this.interpolation(at);
    if (character === '\\') return this.emit('invalid', at, at + 1);
    this.modes.pop();
    return character === '"' ? this.emit('string-end', at, at + 1) : this.emit('invalid', at, at);
  }

  private inHeredoc(marker: string): TokenKind {
    const { source } = this;
    const start = this.end;
    let at = start;
    for (;;) {
      const markerEnd = source[at - 1] === '\n' ? this.closingMarker(at, marker) : 0;
      if (markerEnd && at > start) break;
      if (markerEnd) {
        this.modes.pop();
        return this.emit('string-end', at, markerEnd);
      }
      at = this.match(PLAIN_HEREDOC, at);
      const end = source[at] === '\n' ? at + 1 : this.literalSigil(at);
      if (!end) break;
      at = end;
    }
    if (at > start) return this.emit('text', start, at);
    if (at < source.length) return this.interpolation(at);
    this.modes.pop();
    return this.emit('invalid', at, at);
  }

  private closingMarker(lineStart: number, marker: string): number {
    const start = this.match(BLANKS, lineStart);
    if (!this.source.startsWith(marker, start)) return 0;
    const after = this.match(BLANKS, start + marker.length);
    if (after < this.source.length && this.source[after] !== '\n') return 0;
    return this.source[after - 1] === '\r' ? after - 1 : after;
  }

  /** The end of a `$` or `%` that starts no interpolation, or 0. */
  private literalSigil(at: number): number {
    const sigil = this.source[at];
    if ((sigil !== '$' && sigil !== '%') || this.source[at + 1] === '{') return 0;
    return this.source[at + 1] === sigil && this.source[at + 2] === '{' ? at + 3 : at + 1;
  }

  private interpolation(at: number): TokenKind {
    this.modes.push({ kind: 'interpolation', braces: 0 });
    return this.emit('open', at, this.source[at + 2] === '~' ? at + 3 : at + 2);
  }
}

/** The tokens of a span that starts outside any string. */
export function tokensOf(text: string, span: Span = { start: 0, end: text.length }): Token[] {
  const tokens: Token[] = [];
  const scanner = new Scanner(text, span.start);
  while (scanner.next() !== 'end' && scanner.start < span.end) {
    tokens.push({ kind: scanner.kind, start: scanner.start, end: scanner.end, text: scanner.text });
  }
  return tokens;
}

export function commentsIn(text: string, span: Span = { start: 0, end: text.length }): Span[] {
  const comments: Span[] = [];
  const scanner = new Scanner(text, span.start);
  while (scanner.next() !== 'end' && scanner.start < span.end) {
    if (scanner.kind === 'comment') comments.push({ start: scanner.start, end: scanner.end });
  }
  return comments;
}
