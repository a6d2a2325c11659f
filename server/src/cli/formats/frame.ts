import stringWidth from 'string-width';
import { maskSecrets } from '../../engine/check/secrets';
import type { Finding } from '../../engine/model/finding';
import type { LineIndex } from '../../engine/text/positions';
import type { Span } from '../../engine/text/spans';
import { printable } from '../../report/plain-text';
import { colour } from '../terminal';

export interface Source {
  readonly text: string;
  readonly lines: LineIndex;
  readonly secrets: readonly Span[];
}

/** Of a longer line, such as minified JSON, only the part around the finding is shown. */
const FRAME_WIDTH = 140;

/** A finding's line, with its secrets masked, and a line of carets below it. */
export function frame(
  { span, range }: Finding,
  { text, lines, secrets }: Source,
  paint: (text: string) => string,
): string[] {
  const first = span.start - (range.start.column - 1);
  const last = first + lines.lineText(range.start.line).length;
  const left = last - first > FRAME_WIDTH ? Math.max(first, span.start - FRAME_WIDTH / 2) : first;
  const right = Math.min(last, left + FRAME_WIDTH);
  const shown = (start: number, end: number): string =>
    printable(maskSecrets(text, { start, end }, secrets)).replaceAll('\t', '    ');
  const before = (left > first ? '…' : '') + shown(left, span.start);
  const marked = shown(span.start, Math.min(right, span.end));
  const line = before + shown(span.start, right) + (last > right ? '…' : '');
  const number = String(range.start.line).padStart(5);
  const carets = paint('^'.repeat(Math.max(1, stringWidth(marked))));
  return [
    `${colour.dim(`${number} |`)} ${line}`,
    `${colour.dim(`${' '.repeat(number.length)} |`)} ${' '.repeat(stringWidth(before))}${carets}`,
  ];
}
