import type { Problem } from '../../../engine/check/language';
import { countStartingBy, type SourceFile, type Span } from '../../../engine/text/spans';

/** What a node needs to know of the top-level declaration that holds it. */
export interface TopLevel extends Span {
  readonly file: SourceFile;
  readonly problem: Problem | undefined;
}

interface Parameter<Node> {
  readonly name: Node | undefined;
  readonly type: Node;
  readonly declaration: Node;
}

const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];

/** A named node of tree-sitter's Go grammar, copied out of the parser's memory. Comments are not nodes. */
export class SyntaxNode<Declaration extends TopLevel> implements Span {
  readonly children: this[] = [];
  parent: this | undefined;

  constructor(
    readonly topLevel: Declaration,
    readonly type: string,
    /** Its role in its parent, as the grammar names it. */
    readonly role: string | undefined,
    readonly start: number,
    readonly end: number,
  ) {}

  get file(): Declaration['file'] {
    return this.topLevel.file;
  }

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  get isMultiline(): boolean {
    return this.text.includes('\n');
  }

  /** Whether its top-level declaration has a syntax error. */
  get isBroken(): boolean {
    return this.topLevel.problem !== undefined;
  }

  /** The same for two nodes of one place, even if their file was parsed twice. */
  get id(): string {
    return `${this.file.path} ${this.start} ${this.end}`;
  }

  child(role: string): this | undefined {
    return this.children.find((child) => child.role === role);
  }

  all(role: string): this[] {
    return this.children.filter((child) => child.role === role);
  }

  /** The children of a list such as `arguments`, or none. */
  list(role: string): readonly this[] {
    return this.child(role)?.children ?? [];
  }

  /** The parent, if it has this type and this node has this role in it. */
  as(role: string, parentType: string): this | undefined {
    return this.role === role && this.parent?.type === parentType ? this.parent : undefined;
  }

  /** The nearest ancestor of one of these types. */
  closest(...types: string[]): this | undefined {
    let node = this.parent;
    while (node && !types.includes(node.type)) node = node.parent;
    return node;
  }

  /** This node and all below it, in source order. */
  *walk(): Generator<this> {
    const pending = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      yield node;
      for (const child of node.children.toReversed()) pending.push(child);
    }
  }

  get withoutParentheses(): this {
    const inner = this.type.startsWith('parenthesized_') ? this.children[0] : undefined;
    return inner?.withoutParentheses ?? this;
  }

  /** From `pkg.Name` to `Name`. */
  get lastName(): this {
    return this.children.at(-1) ?? this;
  }

  /** From `Name` to `pkg.Name` or `value.Name`, if it is written so. */
  get withQualifier(): this {
    return this.as('field', 'selector_expression') ?? this.as('name', 'qualified_type') ?? this;
  }

  /** From `value` to the `Name` of `value.Name`. */
  get selectedName(): this | undefined {
    return this.as('operand', 'selector_expression')?.child('field');
  }

  /** From the name of a function or method to its call. */
  get call(): this | undefined {
    return this.withQualifier.as('function', 'call_expression');
  }

  /** From an argument to the `f` or `value.f` that it is passed to. */
  get passedTo(): this | undefined {
    return this.parent?.as('arguments', 'call_expression')?.child('function');
  }

  /** Its position among its siblings, such as the arguments of a call. */
  get index(): number {
    return countStartingBy(this.parent?.children ?? [this], this.start) - 1;
  }

  /** From `T{…}` or `&T{…}` to the `{…}`. */
  get literalBody(): this | undefined {
    const node = this.withoutParentheses;
    const inner = node.type === 'unary_expression' && node.text.startsWith('&') ? node.child('operand') : node;
    return inner?.type === 'composite_literal' ? inner.child('body') : undefined;
  }

  /** From a literal's `{Key: value}` to the value of one key. */
  valueAt(key: string): this | undefined {
    return this.children.find((element) => element.child('key')?.text === key)?.child('value');
  }

  get isFunction(): boolean {
    return FUNCTIONS.includes(this.type);
  }

  get enclosingFunction(): this | undefined {
    return this.closest(...FUNCTIONS);
  }

  /** A function's parameters, results or receiver, one by one, though `a, b T` is a single declaration. */
  parameters(role: 'parameters' | 'result' | 'receiver' = 'parameters'): Parameter<this>[] {
    const list = this.child(role);
    if (!list) return [];
    if (list.type !== 'parameter_list') return [{ name: undefined, type: list, declaration: list }];
    return list.children.flatMap((declaration) => {
      const type = declaration.child('type');
      const names = declaration.all('name');
      return type ? (names.length > 0 ? names : [undefined]).map((name) => ({ name, type, declaration })) : [];
    });
  }

  /** The values in a function's own `return` statements, without those of the functions inside it. */
  get returnedValues(): this[] {
    return [...this.walk()]
      .filter((node) => node.type === 'return_statement' && node.enclosingFunction === this)
      .flatMap((statement) => statement.children[0]?.children ?? []);
  }

  /** The statement that evaluates this node, if code put before that statement would run exactly when the node does. */
  get statement(): this | undefined {
    const type = this.parent?.type ?? '';
    if (type === 'block' || (type.endsWith('_case') && this.role === undefined)) return this;
    const runsFirst = type === 'if_statement' && this.index === 0;
    const mayNotRun = /^(if|for|labeled|select|\w+_switch)_statement$|^binary_expression$/.test(type);
    return runsFirst || !mayNotRun ? this.parent?.statement : undefined;
  }
}
