import { nextLineStart } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import { tokensOf } from './scanner';

export interface TemplatePart extends Span {
  /** An interpolation is a whole `${…}`, and a directive a whole `%{…}`. */
  readonly kind: 'text' | 'interpolation' | 'directive';
}

/** All that stands between the quotes of a string, or between the first and the last line of a heredoc. */
export function templatePartsOf(text: string, string: Span): TemplatePart[] {
  const first = text[string.start] === '"' ? string.start : nextLineStart(text, string.start);
  const parts: TemplatePart[] = [];
  let [depth, opened] = [0, 0];
  for (const { kind, start, end } of tokensOf(text, string)) {
    if (kind === 'text' && depth === 0) parts.push({ kind, start: Math.max(start, first), end });
    else if (kind === 'open' && depth++ === 0) opened = start;
    else if (kind === 'close' && --depth === 0) {
      parts.push({ kind: text[opened] === '$' ? 'interpolation' : 'directive', start: opened, end });
    }
  }
  return parts;
}
