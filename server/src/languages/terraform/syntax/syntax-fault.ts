import type { Problem } from '../../../engine/check/language';
import type { Span } from '../../../engine/text/spans';
import type { Scanner } from './scanner';

/** Unwinds a parser to where it can recover. */
export class SyntaxFault extends Error {
  constructor(
    what: string,
    readonly span: Span,
  ) {
    super(`Syntax error: ${what}.`);
  }

  get problem(): Problem {
    return { reason: this.message, span: this.span };
  }
}

function codePoint(text: string): string {
  return `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function unexpected(scanner: Scanner, expected?: string): SyntaxFault {
  const { kind, start, text } = scanner;
  const span = { start, end: kind === 'newline' ? start : Math.min(scanner.end, start + 20) };
  if (kind === 'invalid' && text === '') return new SyntaxFault('a string is not closed', span);
  if (kind === 'invalid' && text === '\\') return new SyntaxFault('a string has an unknown escape', span);
  if (kind === 'invalid' && text.startsWith('/*')) return new SyntaxFault('a comment is not closed', span);
  if (text === '\r') return new SyntaxFault('a line ends in a carriage return without a line feed', span);

  let found = /^[!-_a-~]{1,20}$/.test(text) ? `\`${text}\`` : 'text';
  if (kind === 'invalid' && found === 'text') found = `character ${codePoint(text)}`;
  if (kind === 'newline' || kind === 'end') found = kind === 'end' ? 'end of file' : 'end of line';
  return new SyntaxFault(`unexpected ${found}${expected ? `, where ${expected} should be` : ''}`, span);
}
