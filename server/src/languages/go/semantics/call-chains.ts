import { destinationOf } from '../syntax/assignments';
import type { Node } from '../syntax/file';
import { usesOf, variableAt, type Binding } from './scope';

export interface ChainedCall {
  readonly name: Node;
  readonly call: Node;
  /** It is in a branch, so it may not run. */
  readonly isConditional: boolean;
}

/** The method calls on one builder, whether in one expression or through variables. */
export interface CallChain {
  readonly calls: readonly ChainedCall[];
  /** Every call on the builder is among `calls`: it is finished here and handed to nobody. */
  readonly isComplete: boolean;
}

/** Follows a builder from the call that makes it to one of the methods that finish it. */
export function callChainFrom(start: Node, finishers: readonly string[]): CallChain {
  const calls: ChainedCall[] = [];
  const variables = new Set<Binding>();
  const block = start.closest('block');
  const pending = [start];
  let escapes = false;
  for (let value = pending.pop(); value; value = pending.pop()) {
    const name = value.selectedName;
    const call = name?.call;
    const variable = variableAt(destinationOf(value));
    if (name && call) {
      calls.push({ name, call, isConditional: call.closest('block') !== block && !leadsTo(call, finishers) });
      if (!finishers.includes(name.text)) pending.push(call);
    } else if (value.parent?.type === 'parenthesized_expression') pending.push(value.parent);
    else if (variable) {
      if (!variables.has(variable)) pending.push(...usesUntilReplaced(variable, value));
      variables.add(variable);
    } else escapes ||= value.parent?.type !== 'expression_statement' && value.parent?.role !== 'left';
  }
  calls.sort((a, b) => a.name.start - b.name.start);
  return { calls, isComplete: !escapes && calls.some(({ name }) => finishers.includes(name.text)) };
}

/** A call in the same expression as the one that finishes the builder runs whenever the builder is used at all. */
function leadsTo(call: Node, finishers: readonly string[]): boolean {
  for (let next: Node | undefined = call; next; next = next.selectedName?.call) {
    if (finishers.includes(next.child('function')?.child('field')?.text ?? '')) return true;
  }
  return false;
}

/** One variable may hold several builders in turn. */
function usesUntilReplaced(variable: Binding, from: Node): Node[] {
  const uses = usesOf(variable).filter(({ start }) => start > from.end);
  const replaced = uses.findIndex((use) => {
    const value = use.parent?.as('left', 'assignment_statement')?.child('right');
    return value !== undefined && !uses.some(({ start }) => value.start <= start && start < value.end);
  });
  return replaced === -1 ? uses : uses.slice(0, replaced);
}
