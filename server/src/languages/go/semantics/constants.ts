import type { Node } from '../syntax/file';
import { declarationOf, meaningsOf } from './references';
import { localAt } from './scope';

const NEVER_CONSTANT = ['index_expression', 'slice_expression', 'type_assertion_expression'];

/** Whether a string expression is certain not to be a constant. A name from a library may be one. */
export function isComputed(expression: Node): boolean {
  // A chain of `+` can be long enough to overflow the stack.
  const operands = [expression];
  for (const operand of operands) {
    const node = operand.withoutParentheses;
    if (node.type === 'binary_expression') operands.push(...node.children);
    else if (isComputedOperand(node)) return true;
  }
  return false;
}

function isComputedOperand(node: Node): boolean {
  if (NEVER_CONSTANT.includes(node.type)) return true;
  if (node.type === 'unary_expression') return /^(\*|<-)/.test(node.text);
  if (node.type === 'call_expression') {
    const given = node.list('arguments');
    // Inside `string(…)`, a call with one argument may be the conversion of a constant too.
    const mayConvert =
      given.length === 1 && [node.child('function'), node.passedTo].some((it) => it?.text === 'string');
    return !mayConvert || given.some(isComputed);
  }
  if (node.type !== 'identifier' && node.type !== 'selector_expression') return false;
  const [meaning] = meaningsOf(node);
  if (meaning) return declarationOf(node.file, meaning)?.declaration.type === 'var_spec';
  // What is no package's name is a local or a field, unless its qualifier is an import of an unexpected name.
  const operand = node.child('operand');
  if (operand) return operand.type !== 'identifier' || isComputedOperand(operand);
  return localAt(node)?.declaration.type !== 'const_spec';
}
