import type { Node } from './node';
import { localAt, usesOf, type Binding } from './scope';
import { typeOf, type Type } from './types';

/** What a variable holds, where the function shows it. */

/** The expressions that a local may hold: its only value, or the elements that it ranges over. Otherwise the node itself. */
export function possibleValues(node: Node): Node[] {
  const binding = node.type === 'identifier' ? localAt(node) : undefined;
  if (!binding?.value || usesOf(binding).some(mayAssign)) return [node];
  const mayBeInterface = binding.type !== undefined && binding.type.type !== 'pointer_type';
  if (binding.declaration.type === 'var_spec') return mayBeInterface && binding.index === 0 ? [binding.value] : [node];
  if (binding.declaration.type !== 'range_clause' || binding.index !== 1) return [node];
  const list = binding.value.type === 'identifier' ? localAt(binding.value) : undefined;
  // A list that is used elsewhere too may have been added to.
  const elements = (list && usesOf(list).length === 1 ? list.value : binding.value)?.list('body') ?? [];
  const plain = elements.every(({ type }) => type !== 'keyed_element' && type !== 'literal_value');
  return elements.length > 0 && plain ? [...elements] : [node];
}

/** All that a local is ever given, with undefined for a value that cannot be seen, such as a parameter's. */
export function valuesOf(variable: Binding): (Node | undefined)[] {
  const { declaration, value } = variable;
  const isWritten = ['var_spec', 'short_var_declaration'].includes(declaration.type);
  const assigned = usesOf(variable).flatMap((use) => assignedValue(use) ?? []);
  return [...(isWritten ? [value ?? []].flat() : [undefined]), ...assigned];
}

/** The right side for one target of an assignment. In `a, b = f()`, both get the call. */
export function assignedValue(target: Node): Node | undefined {
  const list = target.parent?.role === 'left' && target.parent.type === 'expression_list' ? target.parent : undefined;
  const right = list?.parent?.child('right');
  if (right?.type !== 'expression_list') return right;
  return right.children[list?.children.indexOf(target) ?? 0] ?? right.children[0];
}

/** Whether a use of a variable assigns to it, or takes its address. */
export function mayAssign({ parent }: Node): boolean {
  const isTarget = parent?.type === 'expression_list' && parent.role === 'left';
  return isTarget || (parent?.type === 'unary_expression' && parent.text.startsWith('&'));
}

/** A value's own type, which may be more exact than that of the variable that holds it. */
export function dynamicTypeOf(node: Node | undefined): Type | undefined {
  const [only, other] = node ? possibleValues(node) : [];
  return (other ? undefined : typeOf(only)) ?? typeOf(node);
}
