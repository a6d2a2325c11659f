import type { Check, RuleContext } from '../../server/src/engine/rule';
import { lineStart, startsItsLine } from '../../server/src/engine/text';
import { Draft, lifted } from '../../server/src/languages/go/draft';
import { fileOf, fixOf, hitAt, type Remedy } from '../../server/src/languages/go/hits';
import { localAt } from '../../server/src/languages/go/scope';
import { chainsIn, stepsFor, type Chain } from '../controller-runtime-0.20/webhooks/chains';
import { ROLES } from '../controller-runtime-0.20/webhooks/library';

const check: Check = function* (context) {
  for (const chain of chainsIn(fileOf(context))) {
    if (chain.start.list('arguments').length === 1) yield hitAt(chain.key, moveObject(context, chain));
  }
};

function moveObject(context: RuleContext, chain: Chain): Remedy {
  const { start, naming, object, key } = chain;
  const { file } = start;
  const list = start.child('arguments');
  const receiver = naming?.child('function')?.child('operand');
  if (!list || !naming || !object || !receiver || !chain.closed) return 'The builder is completed elsewhere.';
  const isEarly = [...object.walk()].every(
    (node) => (node.type === 'identifier' ? (localAt(node)?.from ?? 0) : 0) <= start.start,
  );
  const calls = chain.steps.filter(({ name }) => name.text === 'For');
  if (!isEarly || calls.length > 1 || calls[0]?.conditional) return 'The object is chosen after the builder is made.';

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

export default check;
