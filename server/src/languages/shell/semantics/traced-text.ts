import type { SourceFile, Span } from '../../../engine/text/spans';

/** Fills in variables and remembers where each part is written, so that a fix can edit a value at its definition. */

export interface Excerpt {
  readonly path: string;
  readonly start: number;
  readonly text: string;
  /** The variable whose value it is a part of. */
  readonly variable?: string;
}

export type Traced = readonly Excerpt[];

const REFERENCE =
  /\$+(?:\{\{\s*(?:env\.([\w-]+)|(matrix\.[\w-]+))\s*\}\}|[({]([A-Za-z_][\w-]*)(?::?[-=]([^(){}]*))?[)}]|([A-Za-z_]\w*))/g;
/** Variables can double at each step. */
const MAX_DEPTH = 6;
const MAX_REFERENCES = 200;
const MAX_VALUE_LENGTH = 4000;

/** The text of a span, without the quotes around it. */
export function excerptOf({ path, text }: SourceFile, { start, end }: Span): Excerpt {
  const quote = Number(/^(["']).*\1$/s.test(text.slice(start, end)));
  return { path, start: start + quote, text: text.slice(start + quote, end - quote) };
}

export function partOf(excerpt: Excerpt, start: number, end?: number): Excerpt {
  return { ...excerpt, start: excerpt.start + start, text: excerpt.text.slice(start, end) };
}

export function textOf(traced: Traced): string {
  return traced.map(({ text }) => text).join('');
}

/** The variables that a text refers to, each as often as it does. */
export function variablesIn(text: string): string[] {
  return [...text.matchAll(REFERENCE)].map(nameIn);
}

function nameIn([, environment, matrix, bracketed, , bare]: RegExpExecArray): string {
  return environment ?? matrix ?? bracketed ?? bare ?? '';
}

/** A variable with no value stays as it is written. */
export function trace(whole: Excerpt, valueOf: (name: string) => Excerpt | undefined): Traced {
  let references = 0;
  const expand = (excerpt: Excerpt, outer: readonly string[]): Excerpt[] => {
    const parts: Excerpt[] = [];
    let position = 0;
    for (const reference of outer.length < MAX_DEPTH ? excerpt.text.matchAll(REFERENCE) : []) {
      if (references++ > MAX_REFERENCES) break;
      const { 0: written, 4: fallback, index } = reference;
      const [variable, end] = [nameIn(reference), index + written.length];
      // In `A=${A:-1}`, the inner name is the environment's.
      const defined = outer.includes(variable) ? undefined : valueOf(variable);
      const value = defined ?? (fallback && partOf(excerpt, end - 1 - fallback.length, end - 1));
      if (!value || value.text.length > MAX_VALUE_LENGTH) continue;
      parts.push(partOf(excerpt, position, index), ...expand({ ...value, variable }, [...outer, variable]));
      position = end;
    }
    return [...parts, partOf(excerpt, position)];
  };
  return expand(whole, []);
}

/** Where a span of the filled-in text is written. Undefined if it is put together from several places. */
export function originOf(traced: Traced, { start, end }: Span): Excerpt | undefined {
  let offset = 0;
  for (const part of traced) {
    if (start >= offset && end <= offset + part.text.length) return partOf(part, start - offset, end - offset);
    offset += part.text.length;
  }
  return undefined;
}
