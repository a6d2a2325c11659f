import type { TextEdit } from './edits';

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the line's `\r\n` or `\n`, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const newline = text.indexOf('\n', offset);
  if (newline === -1) return text.length;
  return text[newline - 1] === '\r' ? newline - 1 : newline;
}

export function nextLineStart(text: string, offset: number): number {
  const newline = text.indexOf('\n', offset);
  return newline === -1 ? text.length : newline + 1;
}

/** The line end in use at an offset, so that new lines match their neighbours in a file that mixes them. */
export function lineEndingAt(text: string, offset: number): '\n' | '\r\n' {
  const next = text.indexOf('\n', offset);
  const newline = next === -1 ? text.lastIndexOf('\n') : next;
  return text[newline - 1] === '\r' ? '\r\n' : '\n';
}

export function indentAt(text: string, offset: number): string {
  const start = lineStart(text, offset);
  let end = start;
  while (text[end] === ' ' || text[end] === '\t') end++;
  return text.slice(start, end);
}

export function startsItsLine(text: string, offset: number): boolean {
  return lineStart(text, offset) + indentAt(text, offset).length >= offset;
}

/** An edit that puts a line above the one at an offset, with the same indentation and line end. */
export function lineAbove(text: string, offset: number, line: string): TextEdit {
  const start = lineStart(text, offset);
  return { start, end: start, text: indentAt(text, offset) + line + lineEndingAt(text, offset) };
}
