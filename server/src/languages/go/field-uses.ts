import type { GoFile } from './file';
import { FUNCTIONS, type Node } from './node';
import { spellingsOf } from './scope';
import { isOneOf, typeOf } from './types';

/** Each place where a file sets or reads one of these fields of a library's struct, as the field's name. */
export function fieldUses(file: GoFile, types: readonly string[], fields: readonly string[]): Node[] {
  const naming = new Set(spellingsOf(file, types).map((offset) => file.declarationAt(offset)));
  // A function can have a value of the type without naming it only if it is declared outside function bodies.
  const shared = spellingsOf(file, types).some((offset) => {
    const declaration = file.declarationAt(offset);
    return declaration?.keyword !== 'func' || /^[\w\s,.*]*\)?\s*\{\s*\n/.test(file.text.slice(offset, offset + 80));
  });
  return fields
    .flatMap((field) =>
      file.identifiers(field, (offset, home) => naming.has(home) || (shared && file.qualifierAt(offset) !== undefined)),
    )
    .filter((name) => isOneOf(typeOf(ownerOf(name)), types))
    .sort((a, b) => a.start - b.start);
}

/** The literal's body or the operand that a field's name belongs to. */
export function ownerOf(name: Node): Node | undefined {
  return name.as('key', 'keyed_element')?.parent ?? name.as('field', 'selector_expression')?.child('operand');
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
