import {
  defineRule,
  type RuleContext,
  Draft,
  fileOf,
  fixOf,
  hitAt,
  type Remedy,
  callOf,
  type Node,
  referencesTo,
  isLocal,
  dynamicTypeOf,
} from '../../../server/src/languages/go/api';
import { chainsIn, stepsFor } from '../shared/webhooks/chains';
import { ADMISSION, IMPORTS, PRUNING_OPTION } from '../shared/webhooks/library';

export default defineRule({
  triggers: () => [
    ['WithDefaulter', 'WithCustomDefaulter'],
    ['WebhookManagedBy', ADMISSION],
  ],
  *check(context) {
    const file = fileOf(context);
    for (const chain of chainsIn(file)) {
      for (const { name, call } of stepsFor(chain, 'Defaulter')) {
        if (call.list('arguments').length === 1) yield hitAt(name, keepPruning(context, call, chain.object));
      }
    }
    for (const callee of referencesTo(file, [`${ADMISSION}.WithCustomDefaulter`])) {
      const call = callOf(callee);
      const [, object, ...rest] = call?.list('arguments') ?? [];
      if (call && rest.length === 1) yield hitAt(callee, keepPruning(context, call, object));
    }
  },
});

function keepPruning(context: RuleContext, call: Node, object: Node | undefined): Remedy {
  const list = call.child('arguments');
  if (!list) return undefined;
  const draft = new Draft();
  draft.append(list, draft.spell(PRUNING_OPTION, IMPORTS, call));
  // Pruning someone else's type drops the fields that are newer than the library, which few would choose again.
  const type = dynamicTypeOf(object);
  const risk = type && isLocal(type) ? undefined : 'fields that are newer than the Go type will be dropped';
  return { ...fixOf(context, 'Keep pruning unknown fields', draft, { risk }), restoresDefault: true };
}
