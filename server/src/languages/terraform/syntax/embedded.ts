import type { Span } from '../../../engine/text/spans';
import { ExpressionParser } from './expression';
import { Scanner } from './scanner';
import { HclSyntaxError } from './syntax-error';
import { textOf, type Document, type Expression } from './tree';

/** Code inside a string, which is how the JSON syntax holds every expression. */

type Source = Pick<Document, 'text' | 'limits'>;

/** Gives its nodes their places in the file, where an escape such as `\"` is longer than in the string's value. */
class StringParser extends ExpressionParser {
  private inValue = 0;

  constructor(
    private readonly file: Source,
    private inFile: number,
    scanner: Scanner,
  ) {
    super(scanner, file.limits);
  }

  override advance(): string {
    const text = super.advance();
    [this.start, this.end] = [this.locate(this.start), this.locate(this.end)];
    return text;
  }

  private locate(offset: number): number {
    const { text } = this.file;
    for (; this.inValue < offset; this.inValue++) {
      this.inFile += text[this.inFile] !== '\\' ? 1 : text[this.inFile + 1] === 'u' ? 6 : 2;
    }
    return this.inFile;
  }
}

export function parseInString(file: Source, { start, end }: Span, value: string, as: 'template' | 'code'): Expression {
  const parser = new StringParser(file, start + 1, new Scanner(value, 0, as));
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
