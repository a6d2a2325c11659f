import { assignmentTo, destinationOf } from '../syntax/assignments';
import type { Node } from '../syntax/file';
import { parameterFor, typeOf, typeOfMember } from './inference';
import { typeNamedBy, type Type } from './types';

/** The declared type of the variable, field, parameter or result that a value is given to. */
export function expectedTypeOf(value: Node): Type | undefined {
  const { parent } = value;
  const spec = parent?.as('value', 'var_spec');
  if (spec) return typeNamedBy(spec.child('type'));
  if (parent?.as('right', 'assignment_statement')) return typeOf(assignmentTo(destinationOf(value))?.target);
  if (parent?.parent?.type === 'return_statement') {
    const results = value.enclosingFunction?.parameters('result');
    return results?.length === parent.children.length ? typeNamedBy(results[value.index]?.type) : undefined;
  }
  const element = value.as('value', 'keyed_element');
  if (element) return typeOfMember(typeOf(element.parent), element.child('key')?.text);
  return typeNamedBy(parameterFor(value)?.type);
}
