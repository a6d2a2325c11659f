import type { Node } from '../syntax/file';
import { isTypeOfMember } from './members';
import { directoryOfPackage } from './packages';
import { declarationOf } from './references';
import { localAt, variableAt, type Binding } from './scope';
import { likeliestMeaningOf, MAX_DEPTH, Type, typeNamedBy } from './types';

/** The type of an expression, or of its result at `index`. Undefined if this repository's source does not tell. */
export function typeOf(expression: Node | undefined, index = 0, depth = 0): Type | undefined {
  if (!expression || depth > MAX_DEPTH) return undefined;
  const node = expression.withoutParentheses;
  const typeOfOperand = (): Type | undefined => typeOf(node.child('operand'), 0, depth + 1);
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
      return Type.ofLiteral(node);
    case 'int_literal':
      return new Type(node.file, { package: '', name: 'int' });
    case 'true':
    case 'false':
      return new Type(node.file, { package: '', name: 'bool' });
    case 'unary_expression':
      if (node.text.startsWith('-')) return typeOfOperand();
      return /^[&*]/.test(node.text) ? typeOfOperand()?.withPointer(node.text.startsWith('&')) : undefined;
    case 'index_expression':
      return elementType(typeOfOperand());
    case 'identifier':
    case 'selector_expression':
      return typeOfName(node, depth + 1);
    default:
      return undefined;
  }
}

/** The type of a literal's `{…}`, which inside a slice or a map need not be written. */
function typeOfBody({ parent }: Node, depth: number): Type | undefined {
  if (parent?.type === 'composite_literal') return typeNamedBy(parent.child('type'));
  return elementType(typeOf(parent?.type === 'keyed_element' ? parent.parent : parent, 0, depth));
}

/** The type of the elements of a slice, or of the values of a map. */
export function elementType(collection: Type | undefined): Type | undefined {
  const literal = collection?.underlying;
  if (!literal) return ifResolved(collection?.after('[]'));
  return typeNamedBy(literal.child('element') ?? literal.child('value'));
}

/** A value from a library, if the packs know its type. */
function ifResolved(type: Type | undefined): Type | undefined {
  return type && isTypeOfMember(type.from, type.resolved) ? type : undefined;
}

function typeOfName(node: Node, depth: number): Type | undefined {
  const meaning = likeliestMeaningOf(node);
  const binding = meaning ? declarationOf(node.file, meaning) : variableAt(node);
  if (binding) return typeOfBinding(binding, depth);
  if (meaning && directoryOfPackage(node.file, meaning.package) === undefined) return new Type(node.file, meaning);

  return typeOfMember(typeOf(node.child('operand'), 0, depth), node.child('field')?.text);
}

/** The type of a field, or of a method. */
export function typeOfMember(owner: Type | undefined, name: string | undefined): Type | undefined {
  if (!owner || name === undefined) return undefined;
  if (!owner.isLocal && !owner.literal) return owner.after(`.${name}`);
  const [member] = owner.member(name).declarations;
  if (!member) return ifResolved(owner.supplierOf(name)?.after(`.${name}`));
  return member.type === 'field_declaration' ? typeNamedBy(member.child('type')) : Type.ofLiteral(member);
}

export function typeOfBinding({ declaration, type, value, index }: Binding, depth = 0): Type | undefined {
  if (declaration.type === 'function_declaration') return Type.ofLiteral(declaration);
  if (declaration.type === 'variadic_parameter_declaration') return undefined;
  if (type) return typeNamedBy(type);
  if (declaration.type !== 'range_clause') return typeOf(value, index, depth + 1);
  return index === 1 ? elementType(typeOf(value, 0, depth + 1)) : undefined;
}

function resultOf(call: Node, index: number, depth: number): Type | undefined {
  const callee = call.child('function')?.withoutParentheses;
  if (callee?.text === 'new' && !localAt(callee)) {
    const [argument] = call.list('arguments');
    return (typeNamedBy(argument) ?? typeOf(argument, 0, depth))?.withPointer(true);
  }
  if (callee?.text === 'make' && !localAt(callee)) return typeNamedBy(call.list('arguments')[0]);
  if (callee?.type === 'unary_expression') return typeNamedBy(callee);
  const type = typeOf(callee, 0, depth);
  const signature = type?.underlying;
  if (signature) return typeNamedBy(signature.parameters('result')[index]?.type);
  return type && index === 0 && !type.isLocal ? type.after('()') : undefined;
}

/** The parameter that an argument is passed for, if this repository declares it. Its uses can be looked up. */
export function parameterFor(argument: Node): ReturnType<Node['parameters']>[number] | undefined {
  const signature = typeOf(argument.passedTo)?.underlying;
  const callee = signature?.type.endsWith('_declaration') ? signature.topLevel.nodes[0] : signature;
  return callee?.parameters()[argument.index];
}
