import { perFile, type Declaration, type GoFile, type Import } from './file';
import { FUNCTIONS, parametersOf, withoutParentheses, type Node } from './node';
import { directoryOfPackage, filesOfPackage, packageOf } from './packages';
import { isExported, splitName, type QualifiedName } from './symbols';

/** What a name stands for: a local declaration, a declaration of some package, or an import. */

export interface Binding {
  readonly name: Node;
  /** The spec, statement, parameter or function that declares it. */
  readonly declaration: Node;
  readonly type?: Node | undefined;
  readonly value?: Node | undefined;
  /** Its position among the results of `value`, or among the variables of a `range`. */
  readonly index: number;
  /** The offset from which it is in scope. */
  readonly from: number;
}

const CLAUSES = ['expression_case', 'type_case', 'default_case', 'communication_case'];
const HEADED = ['if_statement', 'for_statement', 'expression_switch_statement', 'type_switch_statement'];
const scopes = new WeakMap<Node, Map<string, Binding>>();

function pair(declaration: Node, names: readonly Node[], values: readonly Node[]): Binding[] {
  const shared = values.length !== names.length || declaration.type === 'range_clause';
  return names.map((name, index) => ({
    name,
    declaration,
    type: declaration.child('type'),
    value: values[shared ? 0 : index],
    index: shared ? index : 0,
    from: declaration.end,
  }));
}

/** The names that a statement or a top-level declaration introduces. */
function declaredBy(node: Node): Binding[] {
  switch (node.type) {
    case 'var_declaration':
    case 'const_declaration':
      return node.children.flatMap((spec) => pair(spec, spec.all('name'), spec.list('value')));
    case 'type_declaration':
      return node.children.flatMap((spec) =>
        spec.all('name').map((name) => ({ name, declaration: spec, index: 0, from: spec.start })),
      );
    case 'function_declaration':
      return node.all('name').map((name) => ({ name, declaration: node, index: 0, from: 0 }));
    case 'short_var_declaration':
      return pair(node, node.list('left'), node.list('right'));
    case 'range_clause':
    case 'receive_statement': {
      const between = node.file.text.slice(node.child('left')?.end ?? node.end, node.child('right')?.start);
      return between.includes(':=') ? pair(node, node.list('left'), node.all('right')) : [];
    }
    case 'for_clause':
    case 'labeled_statement':
      return node.children.flatMap(declaredBy);
    default:
      return [];
  }
}

function scopeOf(node: Node): ReadonlyMap<string, Binding> | undefined {
  const isFunction = FUNCTIONS.includes(node.type);
  const isBlock = node.type === 'block' && !FUNCTIONS.includes(node.parent?.type ?? '');
  if (!isFunction && !isBlock && !CLAUSES.includes(node.type) && !HEADED.includes(node.type)) return undefined;
  let scope = scopes.get(node);
  if (scope) return scope;

  const bindings: Binding[] = [];
  if (isFunction) {
    // Parameters share the body's scope, so `r, ok := …` there assigns to `r`.
    const from = node.child('body')?.start ?? node.end;
    for (const role of ['receiver', 'parameters', 'result'] as const) {
      for (const { name, type, declaration } of parametersOf(node, role)) {
        if (name) bindings.push({ name, type, declaration, index: 0, from });
      }
    }
    for (const declaration of node.list('type_parameters')) {
      for (const name of declaration.all('name')) bindings.push({ name, declaration, index: 0, from: node.start });
    }
  }
  const switched = node.parent?.type === 'type_switch_statement' ? node.parent.list('alias')[0] : undefined;
  if (switched && CLAUSES.includes(node.type)) {
    const types = node.all('type');
    const type = types.length === 1 ? types[0] : undefined;
    bindings.push({ name: switched, declaration: node, type, index: 0, from: types.at(-1)?.end ?? node.start });
  }
  scope = new Map();
  for (const binding of bindings.concat((isFunction ? node.list('body') : node.children).flatMap(declaredBy))) {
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

/** The identifiers that refer to a local declaration, without the one that declares it. */
export function usesOf(binding: Binding): Node[] {
  const { file, start, text } = binding.name;
  const home = file.declarationAt(start);
  return file
    .identifiers(text, (offset, declaration) => offset !== start && declaration === home)
    .filter((node) => node.type === 'identifier' && !isFieldKey(node) && localAt(node)?.name === binding.name);
}

function isFieldKey(node: Node): boolean {
  return node.as('key', 'keyed_element')?.parent?.parent?.child('type')?.type !== 'map_type' && node.role === 'key';
}

/** A file's own top-level declaration of a name. */
export const declaredIn = perFile((file, name): Binding | undefined => {
  const mentioning = new Set<Declaration | undefined>();
  for (const offset of file.offsetsOf(name)) {
    // A declared name follows its keyword, a comma, a bracket or a comment, or begins a line of a group.
    if (/(?:\b(?:func|type|var|const)|[\n,;(/])\s*$/.test(file.text.slice(Math.max(0, offset - 40), offset))) {
      mentioning.add(file.declarationAt(offset));
    }
  }
  for (const declaration of mentioning) {
    if (!declaration || ['package', 'import'].includes(declaration.keyword)) continue;
    const heading = declaration.function;
    if (declaration.keyword === 'func' && (heading.name !== name || heading.receiver)) continue;
    const nodes = declaration.keyword === 'func' ? [declaration.signature ?? []].flat() : declaration.nodes;
    const binding = nodes.flatMap(declaredBy).find((each) => each.name.text === name);
    if (binding) return binding;
  }
  return undefined;
});

/** A package's top-level declaration, if its source is in this repository. */
export function declarationOf(from: GoFile, { package: path, name }: QualifiedName): Binding | undefined {
  const own = path === packageOf(from) ? declaredIn(from, name) : undefined;
  if (own) return own;
  for (const file of filesOfPackage(from, path, [name]).files) {
    const binding = declaredIn(file, name);
    if (binding) return binding;
  }
  return undefined;
}

function importNamed(file: GoFile, name: string): Import | undefined {
  return (
    file.imports.find(({ names }) => names[0] === name) ??
    file.imports.find(({ names }) => names.includes(name)) ??
    file.imports.find(
      ({ alias, path }) =>
        !alias &&
        directoryOfPackage(file, path) !== undefined &&
        filesOfPackage(file, path, [`package ${name}`]).files[0]?.packageName === name,
    )
  );
}

/**
 * The package-level names that `Name` or `pkg.Name` may stand for: none for a local or a field, and several when the
 * file has dot imports of packages that cannot be read.
 */
export function meaningsOf(expression: Node): QualifiedName[] {
  const node = withoutParentheses(expression);
  const { file } = node;
  if (node.type === 'selector_expression' || node.type === 'qualified_type') {
    const [qualifier, name] = node.children;
    if (!qualifier?.type.endsWith('identifier') || !name || localAt(qualifier)) return [];
    const imported = importNamed(file, qualifier.text);
    return imported ? [{ package: imported.path, name: name.text }] : [];
  }
  if (!['identifier', 'type_identifier'].includes(node.type) || localAt(node)) return [];
  const own = { package: packageOf(file), name: node.text };
  const dotted = file.imports
    .filter(({ alias }) => alias === '.')
    .map(({ path }) => ({ package: path, name: own.name }));
  if (dotted.length === 0 || !isExported(own.name) || declarationOf(file, own)) return [own];
  const declared = dotted.find((meaning) => declarationOf(file, meaning));
  return declared ? [declared] : dotted;
}

export function refersTo(node: Node, symbols: readonly string[]): boolean {
  const name = lastName(withoutParentheses(node));
  if (!symbols.some((symbol) => symbol.endsWith(`.${name.text}`))) return false;
  return meaningsOf(node).some((meaning) => symbols.includes(`${meaning.package}.${meaning.name}`));
}

/** Where a file spells one of these symbols, going by the text alone. */
export function spellingsOf(file: GoFile, symbols: readonly string[]): number[] {
  const offsets = symbols.map(splitName).flatMap(({ package: path, name }) => {
    const names = file.imports.flatMap((each) => (each.path === path ? each.names : []));
    if (names.length === 0) return [];
    return file.offsetsOf(name).filter((offset) => names.includes(file.qualifierAt(offset) ?? '.'));
  });
  return [...new Set(offsets)].sort((a, b) => a - b);
}

/** The references to imported symbols in a file, each with its qualifier. */
export function referencesTo(
  file: GoFile,
  symbols: readonly string[],
  worth: (offset: number) => boolean = () => true,
): Node[] {
  return spellingsOf(file, symbols).flatMap((offset) => {
    const name = worth(offset) ? file.nodeAt(offset) : undefined;
    if (!name || name.role === 'key') return [];
    const node = name.as('field', 'selector_expression') ?? name.as('name', 'qualified_type') ?? name;
    return node.role !== 'name' && refersTo(node, symbols) ? [node] : [];
  });
}

/** The `Name` of `pkg.Name`. */
export function lastName(reference: Node): Node {
  return reference.children.at(-1) ?? reference;
}

/** Whether deleting some code would leave a local variable without a use, which does not compile. */
export function holdsLastUse(code: Node): boolean {
  const inside = ({ start }: Node): boolean => code.start <= start && start < code.end;
  const isRead = (use: Node): boolean => use.parent?.as('left', 'assignment_statement') === undefined;
  return [...code.walk()].some((node) => {
    const binding = node.type === 'identifier' && !isFieldKey(node) ? localAt(node) : undefined;
    if (!binding || inside(binding.name) || !/var_|range/.test(binding.declaration.type)) return false;
    return usesOf(binding).filter(isRead).every(inside);
  });
}

/** The uses of the variable or parameter that a name declares. */
export function usesOfName(name: Node | undefined): Node[] {
  const binding = name && name.text !== '_' ? localAt(name) : undefined;
  return binding ? usesOf(binding) : [];
}
