import {
  defineRule,
  Draft,
  fieldUses,
  valueGivenTo,
  fileOf,
  fixOf,
  hitAt,
  FUNCTIONS,
  returnedBy,
  type Node,
  lastName,
  localAt,
  referencesTo,
  refersTo,
  usesOf,
  isOneOf,
  typeOf,
} from '../../../server/src/languages/go/api';
import { IMPORTS, ROOT } from '../shared/webhooks/library';

const TYPED: Readonly<Record<string, string>> = {
  BucketRateLimiter: 'TypedBucketRateLimiter',
  DefaultControllerRateLimiter: 'DefaultTypedControllerRateLimiter',
  DefaultItemBasedRateLimiter: 'DefaultTypedItemBasedRateLimiter',
  NewItemExponentialFailureRateLimiter: 'NewTypedItemExponentialFailureRateLimiter',
  NewItemFastSlowRateLimiter: 'NewTypedItemFastSlowRateLimiter',
  NewMaxOfRateLimiter: 'NewTypedMaxOfRateLimiter',
  NewWithMaxWaitRateLimiter: 'NewTypedWithMaxWaitRateLimiter',
};
const UNTYPED = Object.keys(TYPED).map((name) => `${IMPORTS.workqueue}.${name}`);

/** Untyped limiters are still right for a queue of one's own, so only those that reach a controller are reported. */
export default defineRule({
  triggers: () => [['RateLimiter'], [IMPORTS.workqueue], [ROOT]],
  *check(context) {
    const file = fileOf(context);
    const results = [`${ROOT}/pkg/ratelimiter.RateLimiter`, `${IMPORTS.workqueue}.TypedRateLimiter`];
    const returned = referencesTo(file, results).flatMap((reference) => {
      const type = reference.as('type', 'generic_type') ?? reference;
      const owner = type.role === 'result' && FUNCTIONS.includes(type.parent?.type ?? '') ? type.parent : undefined;
      if (!owner || (type !== reference && !type.text.endsWith('.Request]'))) return [];
      return returnedBy(owner);
    });
    const configured = fieldUses(file, [`${ROOT}/pkg/controller.Options`], ['RateLimiter']).flatMap(
      (name) => valueGivenTo(name) ?? [],
    );

    for (const value of [...returned, ...configured]) {
      const variable = value.type === 'identifier' ? localAt(value) : undefined;
      const origin = variable?.value && !variable.type && usesOf(variable).length === 1 ? variable.value : value;
      const limiters = [...origin.walk()].filter((node) => node.children.length === 2 && refersTo(node, UNTYPED));
      const [first] = limiters;
      if (first) {
        const draft = new Draft();
        for (const limiter of limiters) draft.replace(lastName(limiter), typedName(draft, limiter));
        yield hitAt(first, fixOf(context, 'Use the typed rate limiter', draft));
      } else if (isOneOf(typeOf(value), [`${IMPORTS.workqueue}.RateLimiter`, ...UNTYPED.map((name) => `${name}()`)])) {
        yield hitAt(value.child('function') ?? value, 'Change the type where this limiter is built.');
      }
    }
  },
});

function typedName(draft: Draft, limiter: Node): string {
  return `${TYPED[lastName(limiter).text]}[${draft.spell('reconcile.Request', IMPORTS, limiter)}]`;
}
