import type { Check, Fix, RuleContext } from '../../server/src/engine/rule';
import { Draft } from '../../server/src/languages/go/draft';
import { fileOf, fixOf, hitAt } from '../../server/src/languages/go/hits';
import { callOf, FUNCTIONS, parametersOf, returnedBy, type Node } from '../../server/src/languages/go/node';
import { fill } from '../../server/src/languages/go/patterns';
import { rewrite } from '../../server/src/languages/go/rewrite';
import { referencesTo } from '../../server/src/languages/go/scope';
import { typeOf, underlying } from '../../server/src/languages/go/types';
import { IMPORTS } from '../controller-runtime-0.20/webhooks/library';
import { prependContext } from './handlers';

const WRAPPER = 'func(_ context.Context, watched client.Object) []reconcile.Request {\n\treturn $function(watched)\n}';

const check: Check = function* (context) {
  const sinks = ['EnqueueRequestsFromMapFunc', 'MapFunc'].map((name) => `${IMPORTS.handler}.${name}`);
  for (const reference of referencesTo(fileOf(context), sinks)) {
    const producer =
      reference.role === 'result' && FUNCTIONS.includes(reference.parent?.type ?? '') ? reference.parent : undefined;
    const values = producer
      ? returnedBy(producer)
      : (callOf(reference)?.list('arguments') ?? reference.as('type', 'var_spec')?.list('value') ?? []);
    for (const value of values) {
      const signature = underlying(typeOf(value));
      if (signature && parametersOf(signature).length === 1) yield hitAt(reference, addContext(context, value));
    }
  }
};

function addContext(context: RuleContext, value: Node): Fix {
  const draft = new Draft();
  if (value.type === 'func_literal') return fixOf(context, 'Add a context parameter', prependContext(draft, value));
  rewrite(draft, value, fill(draft, WRAPPER, IMPORTS, value, new Map([['function', [value]]])));
  // Inside the wrapper, a call that returns the function is made again for each event.
  const safety = [...value.walk()].some(({ type }) => type === 'call_expression') ? 'review' : 'safe';
  return fixOf(context, 'Wrap in a function that takes a context', draft, { safety });
}

export default check;
