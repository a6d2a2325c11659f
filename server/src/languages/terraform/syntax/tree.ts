import type { Problem } from '../../../engine/check/language';
import type { Limits } from '../../../engine/model/limits';
import { partitionPoint, type SourceFile, type Span } from '../../../engine/text/spans';

/** One tree for both syntaxes. JSON cannot tell a block from an object, so there an object is listed as both. */

export type Scalar = string | number | boolean | null;

/** Its span leaves out the quotes. */
export interface Label extends Span {
  readonly text: string;
}

export interface Attribute extends Span {
  readonly name: string;
  /** The name, without quotes. */
  readonly key: Span;
  readonly value: Expression;
}

export interface Body {
  /** By name, in the order of the file. */
  readonly attributes: ReadonlyMap<string, Attribute>;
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

export interface ParsedBody extends Body {
  readonly problems: readonly Problem[];
}

export interface Document extends SourceFile, ParsedBody {
  readonly syntax: 'native' | 'json';
  readonly limits: Limits;
  /** The top-level blocks with a keyword and a first label. For `locals`, the label is the name of a local. */
  blocksLabelled(keyword: string, label: string): readonly Block[];
}

export interface ObjectMember {
  /** Absent if the key is computed. */
  readonly name?: string;
  readonly computedKey?: Expression;
  /** Without quotes. */
  readonly key: Span;
  readonly value: Expression;
}

/** `.name`, `[0]` or `[*]`. A traversal also counts as a step a `call` that hands its argument on, as `one` does. */
export interface AccessStep extends Span {
  readonly kind: 'name' | 'index' | 'splat' | 'call';
  /** The name, the function, or the value of an index that is a literal. Otherwise empty. */
  readonly text: string;
  readonly index?: Expression;
  /** Written with a dot, as in `.0` and `.*`. */
  readonly legacy?: boolean;
}

export interface Conditional extends Span {
  readonly kind: 'conditional';
  readonly test: Expression;
  readonly then: Expression;
  readonly otherwise: Expression;
}

/** `{ for keyName, name in over : key => yields if filter }`. A grouping one has `...` after what it yields. */
interface ForExpression extends Span {
  readonly kind: 'for' | 'grouping-for';
  readonly keyName?: string;
  readonly name: string;
  readonly over: Expression;
  readonly key?: Expression;
  readonly yields: Expression;
  readonly filter?: Expression;
}

/** `(x)` and `"${x}"` mean `x`, so they are the node of `x` with a wider span, and `inner` is `x` as written. */
export type Expression = Span & { readonly inner?: Expression } & (
    | { readonly kind: 'literal'; readonly value: Scalar }
    /** A string with interpolations or directives. Its value is sure to start with `prefix`. */
    | { readonly kind: 'template'; readonly prefix: string; readonly parts: readonly Expression[] }
    | { readonly kind: 'tuple'; readonly items: readonly Expression[] }
    | { readonly kind: 'object'; readonly members: readonly ObjectMember[] }
    /** An expanding one has `...` after its last argument. */
    | { readonly kind: 'call' | 'expanding-call'; readonly name: string; readonly arguments: readonly Expression[] }
    | { readonly kind: 'variable'; readonly name: string }
    | { readonly kind: 'access'; readonly of: Expression; readonly steps: readonly AccessStep[] }
    /** Nothing computes operations, so `!a && b + 1` is one node with three operands. */
    | { readonly kind: 'operation'; readonly operands: readonly Expression[] }
    | Conditional
    | ForExpression
    /** In JSON only: a value that is cut off, or a string whose template does not parse. */
    | { readonly kind: 'invalid' }
  );

/** In the order of the text. */
export function childrenOf(node: Expression): readonly Expression[] {
  if (node.inner) return [node.inner];
  if (node.kind === 'template') return node.parts;
  if (node.kind === 'tuple') return node.items;
  if (node.kind === 'operation') return node.operands;
  if (node.kind === 'conditional') return [node.test, node.then, node.otherwise];
  if (node.kind === 'access') return [node.of, ...node.steps.flatMap(({ index }) => index ?? [])];
  if (node.kind === 'object')
    return node.members.flatMap(({ computedKey, value }) => [computedKey ?? [], value].flat());
  if ('over' in node) return [node.over, node.key, node.yields, node.filter].filter((child) => child !== undefined);
  return 'arguments' in node ? node.arguments : [];
}

/** The value, if it is written out in full. */
export function literalOf(expression: Expression | undefined): Scalar | undefined {
  return expression?.kind === 'literal' ? expression.value : undefined;
}

export function memberNamed(object: Expression | undefined, name: string): Expression | undefined {
  return object?.kind === 'object' ? object.members.find((member) => member.name === name)?.value : undefined;
}

export function isBlock(item: Attribute | Block): item is Block {
  return 'type' in item;
}

export function blocksOfType(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type === type);
}

/** The top-level blocks that any of the spans reaches into, in order. */
export function blocksTouching({ blocks }: Document, spans: readonly Span[]): Block[] {
  const touched = spans.flatMap((span) => {
    const first = partitionPoint(blocks, ({ end }) => end <= span.start);
    const last = partitionPoint(blocks, ({ start }) => start < span.end);
    return blocks.slice(first, last);
  });
  return [...new Set(touched)].sort((a, b) => a.start - b.start);
}

export function textOf(file: SourceFile, span: Span): string {
  return file.text.slice(span.start, span.end);
}
