import type { Node } from '../syntax/file';

/** What names stand for inside one function. */

export interface Binding {
  readonly name: Node;
  /** The spec, statement, parameter or function that declares it. */
  readonly declaration: Node;
  readonly type?: Node;
  readonly value?: Node;
  /** Its position among the results of `value`, or among the variables of a `range`. */
  readonly index: number;
  /** The offset from which it is in scope. */
  readonly from: number;
}

const CLAUSES = ['expression_case', 'type_case', 'default_case', 'communication_case'];
const WITH_HEADER = ['if_statement', 'for_statement', 'expression_switch_statement', 'type_switch_statement'];
/** This is no query, since a binding holds the nodes of one parse and must live exactly as long as they do. */
const scopes = new WeakMap<Node, Map<string, Binding>>();

function bindPairs(declaration: Node, names: readonly Node[], values: readonly Node[]): Binding[] {
  const type = declaration.child('type');
  const sharesValue = values.length !== names.length || declaration.type === 'range_clause';
  return names.map((name, position) => {
    const [value, index] = sharesValue ? [values[0], position] : [values[position], 0];
    return { name, declaration, type, value, index, from: declaration.end };
  });
}

/** The names that a statement or a top-level declaration introduces. */
export function bindingsOf(node: Node): Binding[] {
  switch (node.type) {
    case 'var_declaration':
    case 'const_declaration':
      return node.children.flatMap((spec) => bindPairs(spec, spec.all('name'), spec.list('value')));
    case 'type_declaration':
      return node.children.flatMap((spec) =>
        spec.all('name').map((name) => ({ name, declaration: spec, index: 0, from: spec.start })),
      );
    case 'function_declaration':
      return node.all('name').map((name) => ({ name, declaration: node, index: 0, from: 0 }));
    case 'short_var_declaration':
      return bindPairs(node, node.list('left'), node.list('right'));
    case 'range_clause':
    case 'receive_statement': {
      const left = node.child('left');
      return left && node.file.tokenAt(left.end).text === ':' ? bindPairs(node, left.children, node.all('right')) : [];
    }
    case 'for_clause':
    case 'labeled_statement':
      return node.children.flatMap(bindingsOf);
    default:
      return [];
  }
}

function scopeOf(node: Node): ReadonlyMap<string, Binding> | undefined {
  const isBlock = node.type === 'block' && !node.parent?.isFunction;
  if (!node.isFunction && !isBlock && !CLAUSES.includes(node.type) && !WITH_HEADER.includes(node.type))
    return undefined;
  let scope = scopes.get(node);
  if (scope) return scope;

  const bindings: Binding[] = [];
  // Parameters share the body's scope, so `r, ok := …` there assigns to `r`.
  const from = node.child('body')?.start ?? node.end;
  for (const role of ['receiver', 'parameters', 'result'] as const) {
    for (const { name, type, declaration } of node.parameters(role)) {
      if (name) bindings.push({ name, type, declaration, index: 0, from });
    }
  }
  for (const declaration of node.list('type_parameters')) {
    for (const name of declaration.all('name')) bindings.push({ name, declaration, index: 0, from: node.start });
  }
  const switched = node.parent?.type === 'type_switch_statement' ? node.parent.list('alias')[0] : undefined;
  if (switched && CLAUSES.includes(node.type)) {
    const types = node.all('type');
    const type = types.length === 1 ? types[0] : undefined;
    bindings.push({ name: switched, declaration: node, type, index: 0, from: types.at(-1)?.end ?? node.start });
  }
  scope = new Map();
  for (const binding of bindings.concat((node.isFunction ? node.list('body') : node.children).flatMap(bindingsOf))) {
    if (!scope.has(binding.name.text)) scope.set(binding.name.text, binding);
  }
  scopes.set(node, scope);
  return scope;
}

/** The local declaration that a name would refer to at a node. */
export function localAt(node: Node, name: string = node.text): Binding | undefined {
  for (let outer = node.parent; outer; outer = outer.parent) {
    const binding = scopeOf(outer)?.get(name);
    if (binding && (binding.from <= node.start || binding.name === node)) return binding;
  }
  return undefined;
}

/** The local variable or parameter that a node is, if it is a plain name. */
export function variableAt(node: Node | undefined): Binding | undefined {
  return node?.type === 'identifier' && !isFieldKey(node) ? localAt(node) : undefined;
}

/** Every local declaration in scope at a node, innermost first. */
export function localsAt(node: Node): Binding[] {
  const visible: Binding[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) {
    for (const [name, binding] of scopeOf(outer) ?? []) {
      if (name !== '_' && localAt(node, name) === binding) visible.push(binding);
    }
  }
  return visible;
}

/** The uses of a local variable or parameter, given its binding or any mention of it. Its declaration is no use. */
export function usesOf(variable: Binding | Node | undefined): Node[] {
  const name = (variable && 'from' in variable ? variable : variableAt(variable))?.name;
  if (!name || name.text === '_') return [];
  const namesakes = name.file.identifiers(name.text, name.topLevel);
  return namesakes.filter((node) => node.start !== name.start && variableAt(node)?.name === name);
}

function isFieldKey(node: Node): boolean {
  return node.role === 'key' && node.as('key', 'keyed_element')?.parent?.parent?.child('type')?.type !== 'map_type';
}

/** Whether deleting some code would leave a local variable without a use, which does not compile. */
export function holdsLastUse(code: Node): boolean {
  const isInside = ({ start }: Node): boolean => code.start <= start && start < code.end;
  const isRead = (use: Node): boolean => use.parent?.as('left', 'assignment_statement') === undefined;
  return [...code.walk()].some((node) => {
    const binding = variableAt(node);
    if (!binding || isInside(binding.name) || !/var_|range/.test(binding.declaration.type)) return false;
    return usesOf(node).filter(isRead).every(isInside);
  });
}
