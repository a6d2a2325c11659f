import { assignedValue, mayAssign } from '../syntax/assignments';
import type { Node } from '../syntax/file';
import { typeOf } from './inference';
import { usesOf, variableAt, type Binding } from './scope';
import type { Type } from './types';

/** What a variable holds, where its function shows that. */

/** The expressions that a local may hold: its only value, or the elements that it ranges over. Else the node itself. */
export function possibleValues(node: Node): Node[] {
  const binding = variableAt(node);
  if (!binding?.value || usesOf(node).some(mayAssign)) return [node];
  const mayBeInterface = binding.type !== undefined && binding.type.type !== 'pointer_type';
  if (binding.declaration.type === 'var_spec') return mayBeInterface && binding.index === 0 ? [binding.value] : [node];
  if (binding.declaration.type !== 'range_clause' || binding.index !== 1) return [node];
  // A list that is used elsewhere too may have been added to.
  const list = usesOf(binding.value).length === 1 ? variableAt(binding.value)?.value : binding.value;
  const elements = list?.list('body') ?? [];
  const arePlain = elements.every(({ type }) => type !== 'keyed_element' && type !== 'literal_value');
  return elements.length > 0 && arePlain ? [...elements] : [node];
}

/** All that a local is ever given, with undefined for a value that cannot be seen, such as a parameter's. */
export function valuesOf(variable: Binding): (Node | undefined)[] {
  const { declaration, value } = variable;
  const isWritten = ['var_spec', 'short_var_declaration'].includes(declaration.type);
  const assigned = usesOf(variable).flatMap((use) => assignedValue(use) ?? []);
  return [...(isWritten ? [value ?? []].flat() : [undefined]), ...assigned];
}

/** A value's own type, which may be more exact than that of the variable that holds it. */
export function dynamicTypeOf(node: Node | undefined): Type | undefined {
  const [only, other] = node ? possibleValues(node) : [];
  return (other ? undefined : typeOf(only)) ?? typeOf(node);
}
