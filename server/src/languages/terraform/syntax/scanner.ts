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

/** What the scanner is inside of. The text of a JSON string is scanned as a heredoc that has no marker. */
type Enclosure =
  | { readonly kind: 'interpolation'; braces: number }
  | { readonly kind: 'quote' }
  | { readonly kind: 'heredoc'; readonly marker?: string };

const WORD = /[A-Za-z_][\w-]*/y;
const UNICODE_WORD = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const SYMBOL = /==|!=|<=|>=|=>|&&|\|\||::|\.\.\.|[=.,:?!<>+\-*/%]/y;
const HEREDOC = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*(?=\r?\n)/uy;
const REST_OF_LINE = /[^\n]*/y;
const PLAIN_QUOTED = /[^"\\$%\r\n]*/y;
const PLAIN_HEREDOC = /[^$%\n]*/y;
const ESCAPE = /\\(?:[nrt"\\]|u[\da-fA-F]{4}|U[\da-fA-F]{8})/y;
const BLANKS = /[^\S\n]*/y;

/** Reads HCL token by token, without allocating any. It copes with any text. */
export class Scanner {
  kind: TokenKind = 'newline';
  start = 0;
  end = 0;
  private readonly enclosures: Enclosure[] = [];

  constructor(
    private readonly source: string,
    offset = 0,
    content: 'code' | 'template' = 'code',
  ) {
    this.emit(content === 'code' ? 'newline' : 'string-start', offset, offset);
    if (content === 'template') this.enclosures.push({ kind: 'heredoc' });
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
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

  next(): TokenKind {
    const { source } = this;
    const enclosure = this.enclosures.at(-1);
    if (enclosure?.kind === 'quote') return this.inQuote();
    if (enclosure?.kind === 'heredoc') return this.inHeredoc(enclosure.marker);
    let at = this.end;
    while (at < source.length && (source[at] === ' ' || source[at] === '\t')) at++;
    if (at >= source.length) return this.emit('end', source.length, source.length);

    let end = this.match(WORD, at);
    if (Math.max(end, at) < source.length && source.charCodeAt(end || at) > 127) end = this.match(UNICODE_WORD, at);
    if (end) return this.emit('word', at, end);

    switch (source[at]) {
      case '\n':
        return this.emit('newline', at, at + 1);
      case '\r':
        if (source[at + 1] === '\n') return this.emit('newline', at, at + 2);
        break;
      case '"':
        this.enclosures.push({ kind: 'quote' });
        return this.emit('string-start', at, at + 1);
      case '{':
        if (enclosure) enclosure.braces++;
        return this.emit('open', at, at + 1);
      case '(':
      case '[':
        return this.emit('open', at, at + 1);
      case '}':
        if (enclosure && enclosure.braces-- === 0) this.enclosures.pop();
        return this.emit('close', at, at + 1);
      case ')':
      case ']':
        return this.emit('close', at, at + 1);
      case '~':
        if (source[at + 1] !== '}' || enclosure?.braces !== 0) break;
        this.enclosures.pop();
        return this.emit('close', at, at + 2);
      case '#':
        return this.lineComment(at);
      case '/':
        if (source[at + 1] === '/') return this.lineComment(at);
        if (source[at + 1] !== '*') break;
        end = source.indexOf('*/', at + 2);
        return end === -1 ? this.emit('invalid', at, source.length) : this.emit('comment', at, end + 2);
      case '<': {
        end = source[at + 1] === '<' ? this.match(HEREDOC, at) : 0;
        if (!end) break;
        this.enclosures.push({ kind: 'heredoc', marker: source.slice(at + (source[at + 2] === '-' ? 3 : 2), end) });
        return this.emit('string-start', at, end);
      }
    }

    end = this.match(NUMBER, at);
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
    this.enclosures.pop();
    return character === '"' ? this.emit('string-end', at, at + 1) : this.emit('invalid', at, at);
  }

  private inHeredoc(marker: string | undefined): TokenKind {
    const { source } = this;
    const start = this.end;
    let at = start;
    for (;;) {
      const markerEnd = marker && source[at - 1] === '\n' ? this.closingMarker(at, marker) : 0;
      if (markerEnd && at > start) break;
      if (markerEnd) {
        this.enclosures.pop();
        return this.emit('string-end', at, markerEnd);
      }
      at = this.match(PLAIN_HEREDOC, at);
      const end = source[at] === '\n' ? at + 1 : this.literalSigil(at);
      if (!end) break;
      at = end;
    }
    if (at > start) return this.emit('text', start, at);
    if (at < source.length) return this.interpolation(at);
    this.enclosures.pop();
    return this.emit(marker ? 'invalid' : 'string-end', at, at);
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
    this.enclosures.push({ kind: 'interpolation', braces: 0 });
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

export function commentsIn(text: string, span?: Span): Token[] {
  return tokensOf(text, span).filter(({ kind }) => kind === 'comment');
}
