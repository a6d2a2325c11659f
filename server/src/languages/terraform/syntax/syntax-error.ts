import type { Span } from '../../../engine/text/spans';
import type { Token } from './scanner';

/** Unwinds a parser to where it can recover. */
export class HclSyntaxError extends Error {
  constructor(
    what: string,
    readonly span: Span,
  ) {
    super(`Syntax error: ${what}.`);
  }
}

function codePoint(text: string): string {
  return `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function unexpected({ kind, start, end, text }: Token, expected?: string): HclSyntaxError {
  const span = { start, end: kind === 'newline' ? start : Math.min(end, start + 20) };
  if (kind === 'invalid' && text === '') return new HclSyntaxError('a string is not closed', span);
  if (kind === 'invalid' && text === '\\') return new HclSyntaxError('a string has an unknown escape', span);
  if (kind === 'invalid' && text.startsWith('/*')) return new HclSyntaxError('a comment is not closed', span);
  if (text === '\r') return new HclSyntaxError('a line ends in a carriage return without a line feed', span);

  let found = /^[!-_a-~]{1,20}$/.test(text) ? `\`${text}\`` : 'text';
  if (kind === 'invalid' && found === 'text') found = `character ${codePoint(text)}`;
  if (kind === 'newline' || kind === 'end') found = kind === 'end' ? 'end of file' : 'end of line';
  return new HclSyntaxError(`unexpected ${found}${expected ? `, where ${expected} should be` : ''}`, span);
}
