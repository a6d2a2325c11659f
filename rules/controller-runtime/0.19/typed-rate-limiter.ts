import * as go from '../../../server/src/languages/go/api';
import { IMPORTS, ROOT } from '../shared/library';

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
const CONTROLLER_LIMITERS = [`${ROOT}/pkg/ratelimiter.RateLimiter`, `${IMPORTS.workqueue}.TypedRateLimiter`];

/** Untyped limiters are still right for a queue of one's own, so only those that reach a controller are reported. */
export default go.defineRule({
  triggers: () => [['RateLimiter', 'TypedRateLimiter'], [IMPORTS.workqueue], [`${ROOT}/pkg/`]],
  *check({ file }) {
    const returned = go.referencesTo(file, CONTROLLER_LIMITERS).flatMap((reference) => {
      const type = reference.as('type', 'generic_type') ?? reference;
      const isForRequests = type === reference || /\.Request,?\]$/.test(file.withoutLayout(type));
      return (type.role === 'result' && isForRequests && type.parent?.returnedValues) || [];
    });
    const fields = go.fieldUses(file, [`${ROOT}/pkg/controller.Options`], ['RateLimiter']);

    for (const value of [...returned, ...fields.flatMap((name) => go.valueGivenTo(name) ?? [])]) {
      const variable = go.variableAt(value);
      const origin = variable?.value && !variable.type && go.usesOf(variable).length === 1 ? variable.value : value;
      const limiters = [...origin.walk()].filter((node) => node.children.length === 2 && go.refersTo(node, UNTYPED));
      const edits = new go.Edits();
      for (const { lastName } of limiters) {
        edits.replace(lastName, edits.withImports(`${TYPED[lastName.text]}[reconcile.Request]`, IMPORTS, lastName));
      }
      if (limiters[0]) yield { at: limiters[0], fix: { title: 'Use the typed rate limiter', edits } };
      else if (go.typeOf(value)?.isOneOf([`${IMPORTS.workqueue}.RateLimiter`, ...UNTYPED.map((name) => `${name}()`)])) {
        yield { at: value.child('function') ?? value, noFix: 'Change the type where this limiter is built.' };
      }
    }
  },
});
