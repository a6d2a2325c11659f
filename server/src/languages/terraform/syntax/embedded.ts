import type { Span } from '../../../engine/text/spans';
import { ExpressionParser } from './expression';
import { Scanner } from './scanner';
import { HclSyntaxError } from './syntax-error';
import { textOf, type Document, type Expression } from './tree';

/** Code inside a string, which is how the JSON syntax holds every expression. */

type Source = Pick<Document, 'text' | 'limits'>;

/** Parses a string's value. The nodes get their places in the file, where an escape such as `\"` is longer. */
export function parseInString(
  { text, limits }: Source,
  span: Span,
  value: string,
  as: 'template' | 'code',
): Expression {
  const { start, end } = span;
  let [inValue, inFile] = [0, start + 1];
  const locate = (offset: number): number => {
    for (; inValue < offset; inValue++) inFile += text[inFile] !== '\\' ? 1 : text[inFile + 1] === 'u' ? 6 : 2;
    return inFile;
  };
  const parser = new ExpressionParser(new Scanner(value, 0, as), limits, locate);
  try {
    if (as === 'template') return { ...parser.template(), start, end };
    parser.advance();
    const expression = parser.expression();
    if (parser.is('end')) return expression;
  } catch (error) {
    if (!(error instanceof HclSyntaxError)) throw error;
  }
  return { kind: 'invalid', start, end };
}

/** Types and addresses are code even if they stand in quotes, as in `"depends_on": ["a.b"]`. */
export function unquoteCode(document: Document, expression: Expression): Expression {
  const value = expression.kind === 'literal' ? expression.value : undefined;
  return typeof value === 'string' ? parseInString(document, expression, value, 'code') : expression;
}

/** A part of an expression as native code. */
export function codeOfPart(document: Document, part: Span): string {
  return document.syntax === 'native' ? textOf(document, part) : (JSON.parse(`"${textOf(document, part)}"`) as string);
}

/** An argument's value as native code, or undefined for JSON that has no simple native form. */
export function codeOf(document: Document, value: Expression): string | undefined {
  const text = textOf(document, value);
  if (document.syntax === 'native') return text;
  if (value.inner) return codeOfPart(document, value.inner);
  return value.kind === 'literal' && !/[$%]\{/.test(text) ? text : undefined;
}
