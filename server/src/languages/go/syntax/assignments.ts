import type { Node } from './file';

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
  return target.file.tokenAt(target.end).text === '=' ? { statement, target, value } : undefined;
}

/** The assignments to a variable's field, such as `options` and `Cache`, in the function around that variable. */
export function assignmentsToField(variable: Node, fields: readonly string[]): Assignment[] {
  const { file } = variable;
  const wanted = [file.withoutLayout(variable), ...fields].join('.');
  return file
    .identifiers(fields.at(-1) ?? '', variable.enclosingFunction ?? variable.topLevel)
    .flatMap((name) => assignmentTo(name.withQualifier) ?? [])
    .filter(({ target }) => file.withoutLayout(target) === wanted);
}

/** Whether a node stands on the left of `=` or `:=`. */
export function isTarget({ parent }: Node): boolean {
  return parent?.type === 'expression_list' && parent.role === 'left';
}

/** The right side for one target of any assignment. In `a, b = f()`, both get the call. */
export function assignedValue(target: Node): Node | undefined {
  const right = isTarget(target) ? target.parent?.parent?.child('right') : undefined;
  return right?.type === 'expression_list' ? (right.children[target.index] ?? right.children[0]) : right;
}

/** Whether a use of a variable assigns to it, or takes its address. */
export function mayAssign(use: Node): boolean {
  return isTarget(use) || (use.parent?.type === 'unary_expression' && use.parent.text.startsWith('&'));
}

/** The variable, or other target, that an expression is given to by its statement. */
export function destinationOf(expression: Node): Node | undefined {
  const value = expression.as('operand', 'unary_expression') ?? expression;
  const statement = value.parent?.type === 'expression_list' && !isTarget(value) ? value.parent.parent : undefined;
  return (statement?.type === 'var_spec' ? statement.all('name') : statement?.list('left'))?.[value.index];
}

/** The literal's body or the operand that a field's name belongs to. */
export function ownerOf(name: Node): Node | undefined {
  return name.as('key', 'keyed_element')?.parent ?? name.as('field', 'selector_expression')?.child('operand');
}

/** What a field is set to, in a literal or by an assignment. */
export function valueGivenTo(name: Node): Node | undefined {
  return name.as('key', 'keyed_element')?.child('value') ?? assignmentTo(name.parent)?.value;
}

/** From the `Interface` of `var _ Interface = value`, alone or in a group, to the value. */
export function assertedValue(reference: Node): Node | undefined {
  const spec = reference.as('type', 'var_spec');
  const [value, other] = spec?.list('value') ?? [];
  return spec?.child('name')?.text === '_' && !other ? value : undefined;
}
