import type { Node } from '../syntax/file';
import { typeOf } from './inference';
import { originsOf } from './origins';
import { refersTo } from './references';

/** A string can be built from itself, as in `name = name + "-x"`. */
const MAX_PARTS = 6;

/** What stands between the quotes of a string literal. */
export function literalString(node: Node | undefined): string | undefined {
  return node?.type.endsWith('string_literal') ? node.text.slice(1, -1) : undefined;
}

/** The string that an expression always is, wherever its value comes from. */
export function constantString(expression: Node | undefined, depth = 0): string | undefined {
  if (!expression || depth > MAX_PARTS) return undefined;
  let constant: string | undefined;
  for (const { value } of originsOf(expression)) {
    const text =
      value?.type === 'binary_expression' ? joined(value, depth + 1) : (literalString(value) ?? typeName(value));
    if (text === undefined || text !== (constant ?? text)) return undefined;
    constant = text;
  }
  return constant;
}

function joined(sum: Node, depth: number): string | undefined {
  const left = constantString(sum.child('left'), depth);
  const right = left === undefined ? undefined : constantString(sum.child('right'), depth);
  return right === undefined ? undefined : `${left}${right}`;
}

/** The result of `reflect.TypeOf(T{}).Name()`. */
function typeName(call: Node | undefined): string | undefined {
  const [reflected, method] = call?.child('function')?.children ?? [];
  if (method?.text !== 'Name' || !refersTo(reflected?.child('function'), ['reflect.TypeOf'])) return undefined;
  const [value] = reflected?.list('arguments') ?? [];
  return value?.type === 'composite_literal' ? typeOf(value)?.name : undefined;
}
