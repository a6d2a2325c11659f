import { CST, Lexer } from 'yaml';
import type { Span } from '../../../engine/text/spans';

export interface Lexeme extends Span {
  readonly source: string;
  /** The library's type of token. The characters of a `|` block are `literal`, and those of other bare scalars `text`. */
  readonly type: CST.TokenType | 'literal' | 'text' | null;
}

const MARKERS = new Set<Lexeme['type']>(['doc-mode', 'flow-error-end', 'scalar']);
const OPENER = /^(?:flow-\w+-start|\w+-quoted-scalar)$/;
const END_OF_LINE = /[ \t]*(?:[#\r\n]|$)/y;

/**
 * YAML wants the later lines of a quoted string or a flow collection indented further than its key, and `kubectl` does
 * not. The library's lexer asks for no indentation at the top of a document, so each such value gets a lexer of its own.
 */
export function* lexLikeKubectl(text: string): Generator<Lexeme> {
  let lexemes = lex(text, 0);
  let examined = 0;
  for (let next = lexemes.next(); !next.done; next = lexemes.next()) {
    const { type, start } = next.value;
    if (start >= examined && OPENER.test(type ?? '')) {
      const end = endOfValue(text, start);
      // After a value that is never closed the document is broken anyway, and the strict lexer recovers better.
      examined = end ?? Infinity;
      if (end !== undefined && text.slice(start, end).includes('\n')) {
        yield* lex(text.slice(0, end), start);
        lexemes = lex(text, end);
        continue;
      }
    }
    yield next.value;
  }
}

function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { type, source, end } of lex(text, start)) {
    if (type === 'flow-map-start' || type === 'flow-seq-start') depth++;
    if (type === 'flow-map-end' || type === 'flow-seq-end') depth--;
    if (depth > 0 || type === 'doc-mode') continue;
    END_OF_LINE.lastIndex = end;
    const isClosed = /["'\]}]$/.test(source) && (!text.slice(start, end).includes('\n') || END_OF_LINE.test(text));
    return isClosed ? end : undefined;
  }
  return undefined;
}

function* lex(text: string, from: number): Generator<Lexeme, void> {
  let [start, isText, isLiteral] = [from, false, false];
  for (const source of new Lexer().lex(text.slice(from))) {
    const type: Lexeme['type'] = isText ? (isLiteral ? 'literal' : 'text') : CST.tokenType(source);
    const end = MARKERS.has(type) ? start : start + source.length;
    if (type !== 'doc-mode' || from === 0) yield { source, type, start, end };
    if (isText || type === 'block-scalar-header') isLiteral = !isText && source.startsWith('|');
    [start, isText] = [end, type === 'scalar'];
  }
}
