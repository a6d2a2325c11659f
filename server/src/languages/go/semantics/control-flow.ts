import { encloses } from '../../../engine/text/spans';
import type { Node } from '../syntax/file';

/** Whether two places in one top-level declaration run together. Paths that handle an error are left aside. */

/** A node and its ancestors, up to but without the first that also holds `other`. */
function apartFrom(node: Node, other: Node | undefined): Node[] {
  const nodes: Node[] = [];
  for (let each: Node | undefined = node; each && !(other && encloses(each, other)); each = each.parent)
    nodes.push(each);
  return nodes;
}

/** Whether a node may be passed over when its parent runs. */
function isBranch({ type, role, parent }: Node): boolean {
  if (role === 'consequence' || role === 'alternative' || type.endsWith('_case')) return true;
  if (role === 'body') return parent?.type === 'for_statement' || parent?.type === 'func_literal';
  return role === 'right' && parent?.type === 'binary_expression';
}

function handlesError(exit: Node): boolean {
  const condition = exit.closest('if_statement')?.child('condition');
  return /err\w* != nil/i.test(condition?.text ?? '') || /\b(fmt\.Errorf|errors\.\w+)\(/.test(exit.text);
}

/** Whether a node runs whenever `other` does, or without that, whenever its function does. */
export function alwaysRuns(node: Node, other?: Node): boolean {
  const ancestors = apartFrom(node, other);
  if (ancestors.some(isBranch)) return false;
  const { file, topLevel } = node;
  const before = { start: other?.end ?? topLevel.start, end: node.start };
  const exits = ['return', 'continue', 'goto']
    .flatMap((keyword) => file.offsetsOf(keyword, before))
    .flatMap((offset) => file.nodeAt(offset) ?? []);
  const leavesFirst = (exit: Node): boolean =>
    !encloses(exit, node) && encloses(exit.enclosingFunction ?? exit, node) && !handlesError(exit);
  return !exits.some(leavesFirst);
}

/** Whether a node runs in every round of a `range` loop. */
export function runsInLoop(node: Node): boolean {
  const loop = node.closest('for_statement');
  const body = loop?.children[0]?.type === 'range_clause' ? loop.child('body') : undefined;
  const branches = body && encloses(body, node) ? apartFrom(node, undefined).filter(isBranch) : [];
  return body !== undefined && branches[0] === body && !endsFunction(body);
}

/** Whether at most one of two nodes can run. The first comes first in the source. */
export function excludeEachOther(first: Node, second: Node): boolean {
  const [before, after] = [apartFrom(first, second), apartFrom(second, first)];
  const [one, other] = [before.at(-1), after.at(-1)];
  if (!one || !other) return false;
  if (before.some((each) => isBranch(each) && endsFunction(each))) return true;
  // Each round of a loop may take another branch.
  if (one.closest('for_statement')) return false;
  if (isBranch(one) && isBranch(other)) return true;
  return conditionsOf(before).some((a) => conditionsOf(after).some((b) => contradict(a, b)));
}

function endsFunction(block: Node): boolean {
  return block.parent?.type !== 'func_literal' && /^(return\b|os\.Exit\()/.test(block.children.at(-1)?.text ?? '');
}

/** A condition as a comparison. A plain `x` is `x == true`. */
interface Condition {
  readonly subject: string;
  readonly isEqual: boolean;
  readonly value: string;
}

function conditionsOf(ancestors: readonly Node[]): Condition[] {
  return ancestors.flatMap((branch) => {
    const condition = branch.as('consequence', 'if_statement')?.child('condition');
    const text = condition ? condition.file.withoutLayout(condition) : '';
    const [, not, subject, operator, value = 'true'] = /^(!?)([^!=&|]+)(?:([!=])=([^&|]+))?$/.exec(text) ?? [];
    return subject ? { subject, isEqual: !not && operator !== '!', value } : [];
  });
}

function contradict(a: Condition, b: Condition): boolean {
  return a.subject === b.subject && (a.value === b.value ? a.isEqual !== b.isEqual : a.isEqual && b.isEqual);
}
