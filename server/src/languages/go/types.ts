import type { GoFile } from './file';
import { memberOf } from './members';
import { parametersOf, withoutParentheses, type Node } from './node';
import { directoryOfPackage } from './packages';
import { declarationOf, localAt, localsAt, meaningsOf, type Binding } from './scope';
import type { QualifiedName } from './symbols';

/**
 * Light inference: what declarations in this repository say. A library's source is not at hand, so a value that comes
 * from one is described by its origin: the function or type, and then each selection and call, as `New().Cache`.
 */
export interface Type extends QualifiedName {
  readonly pointer: boolean;
  /** Such as `()` or `.Cache.Get()`. Empty for a value of the named type itself. */
  readonly via: string;
  /** The file whose imports give `package` its meaning. */
  readonly from: GoFile;
  /** How an unnamed type is written. Then `name` is empty. */
  readonly literal?: Node;
}

/** Declarations can refer to each other in a circle, and code can be chained without end. */
const DEPTH = 150;
const PREDECLARED = /^(any|bool|byte|error|rune|string|uintptr|u?int(8|16|32|64)?|float(32|64))$/;

/** Whether a type is one of these, or a pointer to a named one. A trailing `...` allows any calls after it, as on a builder. */
export function isOneOf(type: Type | undefined, names: readonly string[]): boolean {
  if (!type) return false;
  const key = (type.pointer && type.package === '' ? '*' : '') + keyOf(type);
  return names.some((name) => {
    const base = name.replace(/\.\.\.$/, '');
    return key === base || (base !== name && key.startsWith(`${base}.`) && key.endsWith('()'));
  });
}

export function keyOf(type: Type): string {
  return (type.package === '' ? type.name : `${type.package}.${type.name}`) + type.via;
}

function unnamed(literal: Node): Type {
  return { package: '', name: '', pointer: false, via: '', from: literal.file, literal };
}

function pointing(type: Type | undefined, pointer: boolean): Type | undefined {
  return type && { ...type, pointer };
}

/** The type that a type expression names, through aliases. */
export function typeNamedBy(written: Node | undefined, depth = 0): Type | undefined {
  if (!written || depth > DEPTH) return undefined;
  const node = withoutParentheses(written);
  const plain = { pointer: false, via: '', from: node.file };
  if (node.type === 'pointer_type' || node.type === 'unary_expression') {
    return node.text.startsWith('*') ? pointing(typeNamedBy(node.children[0], depth + 1), true) : undefined;
  }
  if (node.type === 'generic_type') return typeNamedBy(node.child('type'), depth + 1);
  if (node.type.endsWith('_type') && node.type !== 'qualified_type') {
    return unnamed(node);
  }
  if (PREDECLARED.test(node.text)) return { ...plain, package: '', name: node.text };
  const meaning = likeliest(meaningsOf(node));
  if (!meaning) return undefined;
  const declaration = declarationOf(node.file, meaning)?.declaration;
  if (declaration?.type === 'type_alias') return typeNamedBy(declaration.child('type'), depth + 1);
  return { ...plain, ...meaning };
}

/** Test frameworks are the usual other dot imports, and types seldom come from them. */
function likeliest(meanings: readonly QualifiedName[]): QualifiedName | undefined {
  const others = meanings.length > 1 ? meanings.filter((each) => !/ginkgo|gomega/.test(each.package)) : meanings;
  return others.length === 1 ? others[0] : undefined;
}

/** The `struct{…}`, `[]T` or other literal behind a type, if its declaration is in this repository. */
export function underlying(type: Type | undefined): Node | undefined {
  let current = type;
  for (let depth = 0; current?.via === '' && depth < DEPTH; depth++) {
    if (current.literal) return current.literal;
    current = typeNamedBy(declarationOf(current.from, current)?.declaration.child('type'));
  }
  return undefined;
}

export function isLocal(type: Type): boolean {
  return type.via === '' && directoryOfPackage(type.from, type.package) !== undefined;
}

export function typeOf(expression: Node | undefined, index = 0, depth = 0): Type | undefined {
  if (!expression || depth > DEPTH) return undefined;
  const node = withoutParentheses(expression);
  const inner = (role: string): Type | undefined => typeOf(node.child(role), 0, depth + 1);
  if (node.type === 'call_expression') return resultOf(node, index, depth + 1);
  if (index > 0) return undefined;
  switch (node.type) {
    case 'composite_literal':
    case 'type_assertion_expression':
    case 'type_conversion_expression':
      return typeNamedBy(node.child('type'));
    case 'literal_value':
      return typeOfBody(node, depth + 1);
    case 'func_literal':
      return unnamed(node);
    case 'int_literal':
      return { package: '', name: 'int', pointer: false, via: '', from: node.file };
    case 'unary_expression':
      if (node.text.startsWith('-')) return inner('operand');
      return /^[&*]/.test(node.text) ? pointing(inner('operand'), node.text.startsWith('&')) : undefined;
    case 'index_expression':
      return elementType(inner('operand'));
    case 'identifier':
    case 'selector_expression':
      return typeOfName(node, depth + 1);
    default:
      return undefined;
  }
}

/** The type of a literal's `{…}`, which inside a slice or a map need not be written. */
function typeOfBody(body: Node, depth: number): Type | undefined {
  const { parent } = body;
  if (parent?.type === 'composite_literal') return typeNamedBy(parent.child('type'));
  return elementType(typeOf(parent?.type === 'keyed_element' ? parent.parent : parent, 0, depth));
}

function elementType(collection: Type | undefined): Type | undefined {
  const literal = underlying(collection);
  return typeNamedBy(literal?.child('element') ?? literal?.child('value'));
}

function typeOfName(node: Node, depth: number): Type | undefined {
  const local = node.type === 'identifier' ? localAt(node) : undefined;
  if (local) return typeOfBinding(local, depth);
  const meaning = likeliest(meaningsOf(node));
  if (meaning) {
    const binding = declarationOf(node.file, meaning);
    if (binding) return typeOfBinding(binding, depth);
    const type = { ...meaning, pointer: false, via: '', from: node.file };
    if (!isLocal(type) && node.file.project) return type;
  }
  const owner = typeOf(node.child('operand'), 0, depth);
  const name = node.child('field')?.text;
  if (!owner || name === undefined) return undefined;
  if (!isLocal(owner) && !owner.literal) return { ...owner, pointer: false, via: `${owner.via}.${name}` };
  const [member] = memberOf(owner, name).declarations;
  if (member?.type === 'field_declaration') return typeNamedBy(member.child('type'));
  return member && unnamed(member);
}

export function typeOfBinding(binding: Binding, depth = 0): Type | undefined {
  const { declaration, type, value, index } = binding;
  if (declaration.type === 'function_declaration') {
    return unnamed(declaration);
  }
  if (declaration.type === 'variadic_parameter_declaration') return undefined;
  if (type) return typeNamedBy(type);
  if (declaration.type !== 'range_clause') return typeOf(value, index, depth + 1);
  return index === 1 ? elementType(typeOf(value, 0, depth + 1)) : undefined;
}

function resultOf(call: Node, index: number, depth: number): Type | undefined {
  const written = call.child('function');
  if (!written) return undefined;
  const callee = withoutParentheses(written);
  if (callee.text === 'new' && !localAt(callee)) {
    const [argument] = call.list('arguments');
    return pointing(typeNamedBy(argument) ?? typeOf(argument, 0, depth), true);
  }
  if (callee.type === 'unary_expression') return typeNamedBy(callee);
  const type = typeOf(callee, 0, depth);
  const signature = underlying(type);
  if (signature) return typeNamedBy(parametersOf(signature, 'result')[index]?.type);
  return type && index === 0 && !isLocal(type) ? { ...type, via: `${type.via}()` } : undefined;
}

/** Whether a function's parameters or results have exactly these types. `*` marks a pointer, and `_` is any type. */
export function hasTypes(
  owner: Node,
  role: 'parameters' | 'result',
  wanted: readonly (string | readonly string[])[],
): boolean {
  const actual = parametersOf(owner, role);
  if (actual.length !== wanted.length) return false;
  return actual.every(({ type: written, declaration }, index) => {
    const names = [wanted[index] ?? []].flat();
    if (names.includes('_')) return true;
    if (declaration.type === 'variadic_parameter_declaration') return false;
    const type = typeNamedBy(written);
    const star = type?.pointer ? '*' : '';
    // Among several dot imports, the one that has such a type is the one that is meant.
    const keys = type ? [keyOf(type)] : meaningsOf(written).map((each) => `${each.package}.${each.name}`);
    return keys.some((key) => names.includes(star + key));
  });
}

/** The name of the one variable in scope at a node that has one of these types. */
export function variableOfType(at: Node, types: readonly string[]): Node | undefined {
  const [only, other] = localsAt(at).filter((binding) => isOneOf(typeOfBinding(binding), types));
  return other ? undefined : only?.name;
}

/** Tells types apart even where two modules of a repository have the same path. */
export function identityOf(type: Type): string {
  return `${directoryOfPackage(type.from, type.package) ?? type.package}.${type.name}${type.via}`;
}

export function isSameType(candidate: Type | undefined, type: Type): boolean {
  return candidate !== undefined && identityOf(candidate) === identityOf(type);
}
