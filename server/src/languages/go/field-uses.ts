import type { GoFile } from './file';
import { FUNCTIONS, type Node } from './node';
import { spellingsOf } from './scope';
import { isOneOf, typeOf } from './types';

/** Each place where a file sets or reads one of these fields of a library's struct, as the field's name. */
export function fieldUses(file: GoFile, types: readonly string[], fields: readonly string[]): Node[] {
  return possibleFieldUses(file, types, fields)
    .flatMap((offset) => file.nodeAt(offset) ?? [])
    .filter((name) => fields.includes(name.text) && isOneOf(typeOf(ownerOf(name)), types));
}

/** The offsets of those places, and of look-alikes that only a parse can rule out. */
export function possibleFieldUses(file: GoFile, types: readonly string[], fields: readonly string[]): number[] {
  const spellings = spellingsOf(file, types);
  const naming = new Set(spellings.map((offset) => file.declarationAt(offset)));
  // A function can have a value of the type without naming it only if it is declared outside function bodies.
  const shared = spellings.some((offset) => {
    const declaration = file.declarationAt(offset);
    return declaration?.keyword !== 'func' || /^[\w\s,.*]*\)?\s*\{\s*\n/.test(file.text.slice(offset, offset + 80));
  });
  return (spellings.length > 0 ? fields : [])
    .flatMap((field) => file.offsetsOf(field))
    .filter((offset) => naming.has(file.declarationAt(offset)) || (shared && file.qualifierAt(offset) !== undefined))
    .sort((a, b) => a - b);
}

/** The literal's body or the operand that a field's name belongs to. */
export function ownerOf(name: Node): Node | undefined {
  return name.as('key', 'keyed_element')?.parent ?? name.as('field', 'selector_expression')?.child('operand');
}

/** What a field is set to, in a literal or by an assignment. */
export function valueGivenTo(name: Node): Node | undefined {
  return name.as('key', 'keyed_element')?.child('value') ?? assignmentTo(name.parent)?.value;
}

export interface Assignment {
  readonly statement: Node;
  readonly target: Node;
  readonly value: Node;
}

/** The plain `target = value` of which a node is the target. */
export function assignmentTo(target: Node | undefined): Assignment | undefined {
  const statement = target?.parent?.as('left', 'assignment_statement');
  const [value, ...more] = statement?.list('right') ?? [];
  if (!target || !statement || !value || more.length > 0 || statement.list('left').length > 1) return undefined;
  return statement.file.text.slice(target.end, value.start).trim() === '=' ? { statement, target, value } : undefined;
}

/** The variable, or other target, that an expression is given to by its statement. */
export function destinationOf(expression: Node): Node | undefined {
  const value = expression.as('operand', 'unary_expression') ?? expression;
  const list = value.parent?.type === 'expression_list' && value.parent.role !== 'left' ? value.parent : undefined;
  const targets = list?.parent?.type === 'var_spec' ? list.parent.all('name') : list?.parent?.list('left');
  return targets?.[list?.children.indexOf(value) ?? 0];
}

/** The assignments to `target`, as it is spelt, in the function around a node. */
export function assignmentsNear(node: Node, target: string): Assignment[] {
  const { file } = node;
  const home = node.closest(...FUNCTIONS) ?? file.declarationAt(node.start) ?? node;
  return file
    .identifiers(target.slice(target.lastIndexOf('.') + 1), (offset) => home.start <= offset && offset < home.end)
    .flatMap((name) => assignmentTo(name.as('field', 'selector_expression') ?? name) ?? [])
    .filter((assignment) => assignment.target.text === target);
}
