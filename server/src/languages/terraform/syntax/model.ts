import type { Problem } from '../../../engine/check/language';
import type { Limits } from '../../../engine/model/limits';
import type { SourceFile, Span } from '../../../engine/text/spans';

/** One model for both syntaxes. JSON cannot tell a block from an object, so there an object is listed as both. */

export type Scalar = string | number | boolean | null;

export interface Label extends Span {
  readonly text: string;
}

export interface Attribute extends Span {
  readonly name: string;
  /** The name, without quotes. */
  readonly key: Span;
  readonly value: Span;
  /** Filled in on first use. Read it through `expressionOf`. */
  expression?: Expression;
}

export interface Body {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
}

export interface Block extends Span, Body {
  readonly type: string;
  readonly key: Span;
  readonly labels: readonly Label[];
  /** The offset of the opening brace. */
  readonly open: number;
  /** It has a syntax error, so some of it may be missing here. Set on top-level blocks only. */
  readonly broken: boolean;
  /** In JSON, the property that holds it. */
  readonly property?: Attribute;
}

export interface Document extends SourceFile, Body {
  readonly syntax: 'native' | 'json';
  readonly limits: Limits;
  readonly problems: readonly Problem[];
}

export interface Member {
  /** Absent if it is computed. */
  readonly name?: string;
  readonly key: Span;
  readonly value: Expression;
}

/** Stands for any element of a collection in a path. */
export const ELEMENT = '[]';

export type Expression = Span &
  (
    | { readonly kind: 'literal'; readonly value: Scalar }
    /** A string with interpolations. `prefix` is the text before the first. */
    | { readonly kind: 'template'; readonly prefix: string }
    | { readonly kind: 'tuple'; readonly items: readonly Expression[] }
    | { readonly kind: 'object'; readonly members: readonly Member[] }
    | { readonly kind: 'call'; readonly name: string; readonly arguments: readonly Expression[] }
    | { readonly kind: 'variable'; readonly name: string }
    | { readonly kind: 'access'; readonly of: Expression; readonly path: readonly string[] }
    | {
        readonly kind: 'conditional';
        readonly test: Expression;
        readonly then: Expression;
        readonly otherwise: Expression;
      }
    | { readonly kind: 'for'; readonly name: string; readonly over: Expression; readonly yields: Expression }
    | { readonly kind: 'operation' | 'unknown' }
  );

export function attributeNamed(body: Body, name: string): Attribute | undefined {
  return body.attributes.find((attribute) => attribute.name === name);
}

export function blocksOfType(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type === type);
}

export function textOf(file: SourceFile, span: Span): string {
  return file.text.slice(span.start, span.end);
}
