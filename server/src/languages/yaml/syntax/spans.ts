import { countStartingBy, type Span } from '../../../engine/text/spans';

/** The index of the first of some sorted spans that starts at or after an offset. */
export function firstFrom(spans: readonly Span[], offset: number): number {
  return countStartingBy(spans, offset - 1);
}

/** Those of some sorted spans that start in a range. */
export function startingIn<T extends Span>(spans: readonly T[], start: number, end: number): T[] {
  return spans.slice(firstFrom(spans, start), firstFrom(spans, end));
}

/** The one of some sorted spans that has an offset strictly inside it. */
export function spanAround<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const span = spans[firstFrom(spans, offset) - 1];
  return span && offset < span.end ? span : undefined;
}

/** The column of an offset that only blanks precede on its line. It never reads a whole line, which may be megabytes. */
export function leadingColumn(text: string, offset: number): number | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || text[start - 1] === '\n' ? offset - start : undefined;
}

/** The end of what a sticky pattern matches at an offset, or the offset itself. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}
