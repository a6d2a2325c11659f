import { DEFAULT_LIMITS, type Limits } from '../../../engine/model/limits';
import type { TextEdit } from '../../../engine/text/edits';
import { lineAbove, lineStart } from '../../../engine/text/lines';
import { sortSpans, type Span } from '../../../engine/text/spans';
import { readStream, type Document } from './document';
import { lexLikeKubectl, type Lexeme } from './lexer';
import { spanAround } from './spans';
import type { TemplateAction } from './template';

const DIRECTIVE = /(?<!\S)#[ \t]*breakwater:.*/g;

/** The lexer alone copes with any text, and needs no limits. */
function* lexemesOf({ stream, start: base, end }: Document): Generator<Lexeme> {
  for (const lexeme of lexLikeKubectl(stream.masked.slice(base, end))) {
    yield { ...lexeme, start: base + lexeme.start, end: base + lexeme.end };
  }
}

/** Adds the template comments among some actions, unless they are inside a YAML comment. */
export function withTemplateComments(comments: readonly Span[], actions: readonly TemplateAction[]): Span[] {
  const templated = actions.filter(({ role, start }) => role === 'comment' && !spanAround(comments, start));
  return sortSpans([...comments, ...templated.map(({ start, end }) => ({ start, end }))]);
}

/** YAML and template comments, and Breakwater's own in the scripts and patches that literal scalars hold. */
export function findComments(path: string, text: string, limits: Limits): Span[] {
  const stream = readStream(path, text, limits);
  if (stream.json) return [];
  const comments: Span[] = [];
  for (const document of stream.documents) {
    if (!document.text.includes('#')) continue;
    for (const { type, source, start, end } of lexemesOf(document)) {
      if (type === 'comment') comments.push({ start, end: start + source.trimEnd().length });
      if (type !== 'literal') continue;
      for (const { index, 0: directive } of text.slice(start, end).matchAll(DIRECTIVE)) {
        comments.push({ start: start + index, end: start + index + directive.length });
      }
    }
  }
  return withTemplateComments(comments, stream.actions);
}

export function commentAbove(path: string, text: string, offset: number, comment: string): TextEdit | undefined {
  const stream = readStream(path, text, DEFAULT_LIMITS);
  const start = lineStart(text, offset);
  const document = stream.documents.find(({ end }) => offset < end);
  if (stream.json || stream.encrypted || !document || spanAround(stream.actions, start)) return undefined;
  // `kubectl` passes over a byte order mark only at the very start of a document.
  if (text[start] === '\ufeff') return undefined;
  for (const lexeme of lexemesOf(document)) {
    if (lexeme.start > offset) break;
    if (lexeme.start > start || lexeme.end <= offset) continue;
    // A script or patch takes comments too, except in the middle of a continued command.
    if (lexeme.type === 'literal') {
      if (/\\\r?\n$/.test(text.slice(Math.max(0, start - 3), start))) return undefined;
    } else if (lexeme.start < start || lexeme.source.includes('\n')) return undefined;
  }
  return lineAbove(text, offset, `# ${comment}`);
}
