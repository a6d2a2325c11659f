import {
  Draft,
  fileOf,
  fixOf,
  hasEffects,
  hitAt,
  lifted,
  lineStart,
  localAt,
  mayAssign,
  meaningsOf,
  startsItsLine,
  defineRule,
  type Node,
  type Remedy,
  type RuleContext,
} from '../../../server/src/languages/go/api';
import { chainsIn, stepsFor, type Chain } from '../shared/webhooks/chains';
import { ROLES } from '../shared/webhooks/library';

export default defineRule({
  triggers: () => [['WebhookManagedBy']],
  *check(context) {
    for (const chain of chainsIn(fileOf(context))) {
      if (chain.start.list('arguments').length === 1) yield hitAt(chain.key, moveObject(context, chain));
    }
  },
});

function moveObject(context: RuleContext, chain: Chain): Remedy {
  const { start, naming, object, key } = chain;
  const { file } = start;
  const list = start.child('arguments');
  const receiver = naming?.child('function')?.child('operand');
  if (!list || !naming || !object || !receiver || !chain.closed) return 'The builder is completed elsewhere.';
  const calls = chain.steps.filter(({ name }) => name.text === 'For');
  if (!isReadyAt(start, object) || calls.length > 1 || calls[0]?.conditional)
    return 'The object is chosen after the builder is made.';

  const draft = new Draft().append(list, lifted(file, object));
  const statement =
    naming.parent?.type === 'expression_statement' ? naming.parent : naming.parent?.as('right', 'assignment_statement');
  const next = naming.as('operand', 'selector_expression')?.child('field');
  if (
    receiver.type === 'identifier' &&
    statement &&
    [undefined, receiver.text].includes(statement.child('left')?.text)
  ) {
    draft.remove(statement);
  } else if (next && startsItsLine(file.text, key.start) && startsItsLine(file.text, next.start)) {
    draft.splice(file, { start: lineStart(file.text, key.start), end: lineStart(file.text, next.start) }, '');
  } else if (next && startsItsLine(file.text, key.start)) {
    draft.splice(file, { start: key.start, end: next.start }, '');
  } else draft.splice(file, { start: receiver.end, end: naming.end }, '');

  for (const role of ROLES) {
    for (const { name } of stepsFor(chain, role)) draft.replace(name, `WithCustom${role}`);
  }
  return fixOf(context, 'Pass the object to the constructor', draft);
}

/** Whether an expression has the same value when the builder is made as where it stands. */
function isReadyAt(start: Node, object: Node): boolean {
  const isBetween = (node: Node): boolean => start.end <= node.start && node.end <= object.start;
  const between = [...(start.closest('block')?.walk() ?? [])].filter(isBetween);
  const isPlain = [...object.walk()].every(
    (node) => node.type !== 'selector_expression' || meaningsOf(node).length > 0,
  );
  // What a field or a call gives may be changed by any statement on the way.
  if ((hasEffects(object) || !isPlain) && between.some(({ type }) => type.endsWith('_statement'))) return false;
  return [...object.walk()].every((node) => {
    if (node.type !== 'identifier') return true;
    const isAssigned = between.some((other) => other.text === node.text && mayAssign(other));
    return !isAssigned && (localAt(node)?.from ?? 0) <= start.start;
  });
}
