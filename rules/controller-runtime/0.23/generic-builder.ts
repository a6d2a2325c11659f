import * as go from '../../../server/src/languages/go/api';
import { ROLES } from '../shared/library';
import { WebhookChain } from '../shared/webhooks/chains';

export default go.defineRule({
  triggers: () => WebhookChain.triggers,
  check: ({ file }) =>
    WebhookChain.allIn(file)
      .filter(({ start }) => start.list('arguments').length === 1)
      .map((chain) => ({ at: chain.key, ...moveObject(chain) })),
});

function moveObject(chain: WebhookChain): go.Remedy {
  const { start, objectCall, object } = chain;
  if (!objectCall || !object || !chain.isComplete) return { noFix: 'The builder is completed elsewhere.' };
  const [first, second] = chain.callsOf('For');
  if (!isReadyAt(start, object) || second || first?.isConditional) {
    return { noFix: 'The object is chosen after the builder is made.' };
  }

  const edits = new go.Edits().append(start.child('arguments'), go.movableText(start.file, object));
  const receiver = objectCall.child('function')?.child('operand');
  const { parent } = objectCall;
  const statement = parent?.type === 'expression_statement' ? parent : parent?.as('right', 'assignment_statement');
  // Nothing would be left of `b.For(x)` or `b = b.For(x)`.
  const isWhole =
    receiver?.type === 'identifier' && [undefined, receiver.text].includes(statement?.child('left')?.text);
  if (statement && isWhole) edits.remove(statement);
  else edits.removeFromChain(objectCall);

  for (const role of ROLES) for (const { name } of chain.callsFor(role)) edits.replace(name, `WithCustom${role}`);
  return { fix: { title: 'Pass the object to the constructor', edits } };
}

/** Whether an expression has the same value when the builder is made as where it stands. */
function isReadyAt(start: go.Node, object: go.Node): boolean {
  const isBetween = (node: go.Node): boolean => start.end <= node.start && node.end <= object.start;
  const between = [...(start.closest('block')?.walk() ?? [])].filter(isBetween);
  const parts = [...object.walk()];
  const readsField = parts.some((node) => node.type === 'selector_expression' && go.meaningsOf(node).length === 0);
  // What a field or a call gives may be changed by any statement on the way.
  if ((go.hasEffects(object) || readsField) && between.some(({ type }) => type.endsWith('_statement'))) return false;
  return parts.every((node) => {
    if (node.type !== 'identifier') return true;
    const isAssigned = between.some((other) => other.text === node.text && go.mayAssign(other));
    return !isAssigned && (go.localAt(node)?.from ?? 0) <= start.start;
  });
}
