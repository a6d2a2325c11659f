import type { Node } from 'web-tree-sitter';
import type { Limits } from '../../../engine/model/limits';
import type { Span } from '../../../engine/text/spans';
import { grammar } from '../../tree-sitter';
import { ELEMENT, textOf, type Attribute, type Document, type Expression, type Member, type Scalar } from './model';
import { plainExpression } from './plain-expression';
import { tokensOf } from './scanner';
import { decodeQuoted, decodeSigils } from './strings';

const hcl = grammar('tree-sitter-hcl.wasm');

const PREFIX = 'v=';
/** A tree takes about two hundred times the memory of its text, and no rule needs the inside of so long a value. */
const LONGEST = 256 * 1024;

export function expressionOf(document: Document, attribute: Attribute): Expression {
  attribute.expression ??= parseExpression(textOf(document, attribute.value), attribute.value.start, document.limits);
  return interpreted(document, attribute.expression);
}

/** In JSON every string is a template. Apply this to whatever is taken out of a tuple or an object. */
export function interpreted(document: Document, expression: Expression): Expression {
  if (document.syntax !== 'json' || expression.kind !== 'literal') return expression;
  const { value, start, end } = expression;
  if (typeof value !== 'string' || !/[$%]\{/.test(value)) return expression;
  const code = soleInterpolation(`"${value}"`);
  if (code !== undefined) return { ...parseExpression(code, start, document.limits), start, end };
  const first = /(?<![$%])[$%]\{/.exec(value);
  return first
    ? { kind: 'template', prefix: decodeSigils(value.slice(0, first.index)), start, end }
    : { kind: 'literal', value: decodeSigils(value), start, end };
}

/** The value, if it is written out in full. */
export function literalOf(document: Document, attribute: Attribute | undefined): Scalar | undefined {
  const expression = attribute && expressionOf(document, attribute);
  return expression?.kind === 'literal' ? expression.value : undefined;
}

/** The value as native code, or undefined for JSON that has no simple native form. */
export function codeOf(document: Document, attribute: Attribute): string | undefined {
  const text = textOf(document, attribute.value);
  if (document.syntax === 'native') return text;
  const { expression } = attribute;
  if (expression?.kind !== 'literal') return undefined;
  if (typeof expression.value !== 'string' || !/[$%]\{/.test(text)) return text;
  return soleInterpolation(`"${expression.value}"`);
}

/** The code in `"${code}"`. */
export function soleInterpolation(quoted: string): string | undefined {
  if (!quoted.startsWith('"${') || !quoted.endsWith('}"')) return undefined;
  const tokens = tokensOf(quoted);
  let depth = 0;
  const close = tokens.findIndex(
    ({ kind }) => (kind === 'open' && ++depth === 0) || (kind === 'close' && --depth === 0),
  );
  return close === tokens.length - 2 ? quoted.slice(tokens[1]?.end, tokens[close]?.start).trim() : undefined;
}

/** What the grammar cannot read, such as `1e3` inside a list, is `unknown`, which keeps every rule quiet. */
export function parseExpression(code: string, start: number, limits: Limits): Expression {
  if (code.length > LONGEST) return { kind: 'unknown', start, end: start + code.length };
  return plainExpression(code, start) ?? parseWithGrammar(code, start, limits);
}

export function parseWithGrammar(code: string, start: number, limits: Limits): Expression {
  const span = { start, end: start + code.length };
  const source = `${PREFIX}${code}\n`;
  return hcl.get()(source, limits, (root) => {
    const value = root.hasError ? undefined : named(root.firstNamedChild?.firstNamedChild).at(-1);
    return value
      ? new Converter(source, start - PREFIX.length, limits).expression(value, 0)
      : { kind: 'unknown', ...span };
  });
}

function named(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter((child) => child.type !== 'comment') ?? [];
}

function ofType(node: Node | undefined, type: string): Node[] {
  return named(node).filter((child) => child.type === type);
}

class Converter {
  constructor(
    private readonly source: string,
    private readonly shift: number,
    private readonly limits: Limits,
  ) {}

  /** The grammar lists a term and the steps after it as siblings. */
  expression(node: Node | undefined, depth: number): Expression {
    const [term, ...steps] = named(node);
    if (!node || !term) return { kind: 'unknown', start: this.shift, end: this.shift };
    const span = this.span(node);
    if (depth > this.limits.nesting) return { kind: 'unknown', ...span };
    const of = this.term(term, depth + 1);
    if (steps.length === 0) return { ...of, ...span };
    if (steps.some((step) => step.type === 'splat')) return { kind: 'unknown', ...span };
    return { kind: 'access', of, path: steps.map((step) => this.step(step)), ...span };
  }

  private span(node: Node): Span {
    return { start: node.startIndex + this.shift, end: node.endIndex + this.shift };
  }

  private text(node: Node | undefined): string {
    return node ? this.source.slice(node.startIndex, node.endIndex) : '';
  }

  private step(node: Node): string {
    if (node.type === 'get_attr') return this.text(named(node)[0]);
    return /^\[\s*"([\w-]+)"\s*\]$/.exec(this.text(node))?.[1] ?? ELEMENT;
  }

  private term(node: Node, depth: number): Expression {
    const span = this.span(node);
    const children = named(node);
    const [first, second, third] = children;
    const convert = (child: Node | undefined): Expression => this.expression(child, depth);
    switch (node.type) {
      case 'expression':
        return convert(node);
      case 'variable_expr':
        return { kind: 'variable', name: this.text(node), ...span };
      case 'literal_value':
      case 'template_expr':
        return this.text(node).search(/["<]/) === 0 ? this.string(node, depth) : this.bareLiteral(node);
      case 'operation':
        return /^-\d+(\.\d+)?$/.test(this.text(node)) ? this.bareLiteral(node) : { kind: 'operation', ...span };
      case 'conditional':
        return { kind: 'conditional', test: convert(first), then: convert(second), otherwise: convert(third), ...span };
      case 'function_call':
        if (ofType(second, 'ellipsis').length > 0) break;
        return { kind: 'call', name: this.text(first), arguments: ofType(second, 'expression').map(convert), ...span };
      case 'collection_value':
        if (first?.type === 'tuple') return { kind: 'tuple', items: ofType(first, 'expression').map(convert), ...span };
        return { kind: 'object', members: ofType(first, 'object_elem').map((it) => this.member(it, depth)), ...span };
      case 'for_expr': {
        if (ofType(first, 'ellipsis').length > 0) break;
        const [intro] = ofType(first, 'for_intro');
        const name = this.text(ofType(intro, 'identifier').at(-1));
        const over = convert(ofType(intro, 'expression')[0]);
        return { kind: 'for', name, over, yields: convert(ofType(first, 'expression').at(-1)), ...span };
      }
    }
    return { kind: 'unknown', ...span };
  }

  private bareLiteral(node: Node): Expression {
    const text = this.text(node);
    const value = /^[a-z]/.test(text) ? (JSON.parse(text) as Scalar) : Number(text);
    return { kind: 'literal', value, ...this.span(node) };
  }

  private member(node: Node, depth: number): Member {
    const [keyNode, valueNode] = named(node);
    const key = this.expression(keyNode, depth);
    const value = this.expression(valueNode, depth);
    const bare = key.kind === 'variable' && !this.text(keyNode).startsWith('(');
    const name = bare ? key.name : key.kind === 'literal' ? String(key.value) : undefined;
    const quote = this.text(keyNode).startsWith('"') ? 1 : 0;
    return { name, key: { start: key.start + quote, end: key.end - quote }, value };
  }

  /** The grammar leaves white space out of a template's pieces, so the text comes from the scanner. */
  private string(node: Node, depth: number): Expression {
    const span = this.span(node);
    const text = this.text(node);
    if (soleInterpolation(text) !== undefined) {
      const [interpolation] = ofType(named(node)[0], 'template_interpolation');
      return { ...this.expression(ofType(interpolation, 'expression')[0], depth), ...span };
    }
    const tokens = tokensOf(text);
    const raw = tokens[1]?.kind === 'text' ? tokens[1].text : '';
    const value = text.startsWith('"') ? decodeQuoted(raw) : decodeSigils(raw.replace(/^\r?\n/, ''));
    return tokens.some(({ kind }) => kind === 'open')
      ? { kind: 'template', prefix: value, ...span }
      : { kind: 'literal', value, ...span };
  }
}
