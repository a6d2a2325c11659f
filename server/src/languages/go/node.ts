import type { Span } from '../../engine/text/spans';
import type { GoFile } from './file';

/** A named node of the Go grammar, copied out of the parser's memory. Comments are in the file's outline. */
export class Node implements Span {
  readonly children: Node[] = [];

  constructor(
    readonly file: GoFile,
    readonly type: string,
    /** Its role in its parent, as the grammar names it. */
    readonly role: string | undefined,
    readonly start: number,
    readonly end: number,
    readonly parent: Node | undefined,
  ) {}

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  get span(): Span {
    return { start: this.start, end: this.end };
  }

  get isMultiline(): boolean {
    return this.text.includes('\n');
  }

  child(role: string): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  all(role: string): Node[] {
    return this.children.filter((child) => child.role === role);
  }

  /** The children of a list such as `arguments`, or none. */
  list(role: string): readonly Node[] {
    return this.child(role)?.children ?? [];
  }

  /** The parent, if it has this type and this node has this role in it. */
  as(role: string, parentType: string): Node | undefined {
    return this.role === role && this.parent?.type === parentType ? this.parent : undefined;
  }

  /** The nearest ancestor of one of these types. */
  closest(...types: string[]): Node | undefined {
    let node = this.parent;
    while (node && !types.includes(node.type)) node = node.parent;
    return node;
  }

  /** This node and all below it, in source order. */
  *walk(): Generator<Node> {
    const pending: Node[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      yield node;
      for (const child of node.children.toReversed()) pending.push(child);
    }
  }

  is(other: Node | undefined): boolean {
    return other?.start === this.start && other.end === this.end && other.file.path === this.file.path;
  }
}

export const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];

export function withoutParentheses(node: Node): Node {
  let inner = node;
  while (inner.type.startsWith('parenthesized_') && inner.children[0]) inner = inner.children[0];
  return inner;
}

/** The `T{…}` of `T{…}` or `&T{…}`. */
export function literalOf(expression: Node): Node | undefined {
  const node = withoutParentheses(expression);
  const inner = node.type === 'unary_expression' && node.text.startsWith('&') ? node.child('operand') : node;
  return inner?.type === 'composite_literal' ? inner : undefined;
}

/** The `key: value` element of a literal's body. */
export function elementOf(body: Node | undefined, key: string): Node | undefined {
  return body?.children.find((element) => element.child('key')?.text === key);
}

/** The call of a function or method, given its possibly qualified name. */
export function callOf(callee: Node): Node | undefined {
  return (callee.as('field', 'selector_expression') ?? callee).as('function', 'call_expression');
}

export interface Parameter {
  readonly name: Node | undefined;
  readonly type: Node;
  readonly declaration: Node;
}

/** One entry per parameter or result, though `a, b T` is a single declaration. */
export function parametersOf(owner: Node, role: 'parameters' | 'result' | 'receiver' = 'parameters'): Parameter[] {
  const list = owner.child(role);
  if (!list) return [];
  if (list.type !== 'parameter_list') return [{ name: undefined, type: list, declaration: list }];
  return list.children.flatMap((declaration) => {
    const type = declaration.child('type');
    const names = declaration.all('name');
    return type ? (names.length > 0 ? names : [undefined]).map((name) => ({ name, type, declaration })) : [];
  });
}

/** The statement that evaluates a node, if code put before that statement would run exactly when the node does. */
export function statementOf(node: Node): Node | undefined {
  for (let inner = node; inner.parent; inner = inner.parent) {
    const { type } = inner.parent;
    if (type === 'block' || (type.endsWith('_case') && inner.role === undefined)) return inner;
    const first = type === 'if_statement' && inner === inner.parent.children[0];
    if (!first && /^(if|for|labeled|select|\w+_switch)_statement$|^binary_expression$/.test(type)) return undefined;
  }
  return undefined;
}

/** The values in a function's own `return` statements, without those of the functions inside it. */
export function returnedBy(owner: Node): Node[] {
  return [...owner.walk()]
    .filter((node) => node.type === 'return_statement' && node.closest(...FUNCTIONS) === owner)
    .flatMap((statement) => statement.children[0]?.children ?? []);
}
