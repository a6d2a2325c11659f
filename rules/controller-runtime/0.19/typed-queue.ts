import {
  defineRule,
  type Fix,
  type RuleContext,
  Draft,
  fileOf,
  fixOf,
  hitAt,
  withBody,
  parametersOf,
  type Node,
  lastName,
  referencesTo,
  refersTo,
  usesOfName,
  typeOf,
  underlying,
} from '../../../server/src/languages/go/api';
import { handlersIn, UNTYPED_QUEUE } from '../shared/handlers';
import { IMPORTS, ROOT } from '../shared/webhooks/library';

export default defineRule({
  triggers: () => [['RateLimitingInterface'], [`${ROOT}/pkg/event`, IMPORTS.source]],
  *check(context) {
    const file = fileOf(context);
    const sources = referencesTo(file, [UNTYPED_QUEUE]).filter((queue) => {
      const owner = queue.as('type', 'parameter_declaration')?.parent?.parent;
      const converter = owner?.parent?.as('arguments', 'call_expression')?.child('function');
      const isSource =
        owner?.child('name')?.text === 'Start' || (converter && refersTo(converter, [`${IMPORTS.source}.Func`]));
      return owner && isSource && parametersOf(owner).length === 2;
    });
    for (const queue of [...handlersIn(file).map((handler) => handler.queue), ...sources]) {
      yield hitAt(queue, retype(context, queue));
    }
  },
});

function retype(context: RuleContext, queue: Node): Fix {
  const draft = new Draft();
  const done = new Set<string>();
  const pending = [queue];
  let certain = true;
  for (let type = pending.pop(); type; type = pending.pop()) {
    if (done.has(`${type.file.path} ${type.start}`)) continue;
    done.add(`${type.file.path} ${type.start}`);
    draft.replace(lastName(type), `TypedRateLimitingInterface[${draft.spell('reconcile.Request', IMPORTS, type)}]`);
    for (const use of usesOfName(type.parent?.child('name'))) {
      if (use.as('operand', 'selector_expression')) continue;
      const callee = typeOf(use.parent?.as('arguments', 'call_expression')?.child('function'));
      const signature = underlying(callee);
      const helper = signature?.type.endsWith('_declaration') ? withBody(signature) : signature;
      const parameter = helper && parametersOf(helper)[use.parent?.children.indexOf(use) ?? 0]?.type;
      if (parameter && refersTo(parameter, [UNTYPED_QUEUE])) pending.push(parameter);
      // The library's own handlers take the typed queue too. Where else it goes cannot be told.
      else certain &&= parameter !== undefined || callee?.package === IMPORTS.handler;
    }
  }
  const risk = certain ? undefined : 'code that the queue is passed to may no longer accept it';
  return fixOf(context, 'Use the typed queue', draft, { risk });
}
