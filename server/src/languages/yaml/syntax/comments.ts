import { CST, Lexer } from 'yaml';
import { DEFAULT_LIMITS, type Limits } from '../../../engine/model/limits';
import type { TextEdit } from '../../../engine/text/edits';
import { lineAbove, lineStart } from '../../../engine/text/lines';
import { sortSpans, type Span } from '../../../engine/text/spans';
import { readStream, type Document } from './document';
import { around } from './spans';

interface Lexeme extends Span {
  readonly type: 'comment' | 'literal' | 'other';
}

const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
const DIRECTIVE = /(?<!\S)#[ \t]*breakwater:.*/g;

/** The lexer alone copes with any text, and needs no limits. */
function* lexemes({ stream, start: base, end }: Document): Generator<Lexeme> {
  let start = base;
  let scalarNext = false;
  let header = '';
  for (const source of new Lexer().lex(stream.masked.slice(base, end))) {
    if (!scalarNext && MARKERS.includes(source)) {
      scalarNext = source === CST.SCALAR;
      continue;
    }
    if (scalarNext) {
      yield { type: header.startsWith('|') ? 'literal' : 'other', start, end: start + source.length };
      header = '';
    } else if (source.startsWith('#')) yield { type: 'comment', start, end: start + source.trimEnd().length };
    else if (/^["']/.test(source)) yield { type: 'other', start, end: start + source.length };
    else if (/^[|>]/.test(source)) header = source;
    scalarNext = false;
    start += source.length;
  }
}

/** YAML and template comments, and Breakwater's own in the scripts and patches that literal scalars hold. */
export function findComments(path: string, text: string, limits: Limits): Span[] {
  const stream = readStream(path, text, limits);
  if (stream.json) return [];
  const comments: Span[] = [];
  for (const document of stream.documents) {
    if (!document.text.includes('#')) continue;
    for (const { type, start, end } of lexemes(document)) {
      if (type === 'comment') comments.push({ start, end });
      if (type !== 'literal') continue;
      for (const { index, 0: directive } of text.slice(start, end).matchAll(DIRECTIVE)) {
        comments.push({ start: start + index, end: start + index + directive.length });
      }
    }
  }
  const templated = stream.actions.filter((action) => action.role === 'comment' && !around(comments, action.start));
  return sortSpans([...comments, ...templated.map(({ start, end }) => ({ start, end }))]);
}

export function commentAbove(path: string, text: string, offset: number, comment: string): TextEdit | undefined {
  const stream = readStream(path, text, DEFAULT_LIMITS);
  const start = lineStart(text, offset);
  const document = stream.documents.find(({ end }) => offset < end);
  if (stream.json || stream.encrypted || !document || around(stream.actions, start)) return undefined;
  for (const lexeme of lexemes(document)) {
    if (lexeme.start > offset) break;
    if (lexeme.start > start || lexeme.end <= offset) continue;
    // A script or patch takes comments too, except in the middle of a continued command.
    if (lexeme.type === 'literal') {
      if (/\\\r?\n$/.test(text.slice(Math.max(0, start - 3), start))) return undefined;
    } else if (lexeme.start < start || text.slice(lexeme.start, lexeme.end).includes('\n')) return undefined;
  }
  return lineAbove(text, offset, `# ${comment}`);
}
