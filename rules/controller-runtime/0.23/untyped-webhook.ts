import { defineRule, Draft, fileOf, fixOf, hitAt, isOneOf, typeOf } from '../../../server/src/languages/go/api';
import { chainsIn, stepsFor } from '../shared/webhooks/chains';
import { inBothPackages, ROLES } from '../shared/webhooks/library';
import { implementationOf, isUntyped } from '../shared/webhooks/methods';

/** A builder in the new form that is given an implementation in the old one. */
export default defineRule({
  triggers: () => [['WebhookManagedBy'], ['WithDefaulter', 'WithValidator']],
  *check(context) {
    for (const chain of chainsIn(fileOf(context))) {
      if (chain.naming !== chain.start || !typeOf(chain.object)?.pointer) continue;
      for (const role of ROLES) {
        for (const { name, call } of stepsFor(chain, role).filter((step) => step.name.text === `With${role}`)) {
          const type = typeOf(call.list('arguments')[0]);
          const methods = implementationOf(type, role, 'custom');
          const untyped =
            typeof methods === 'string'
              ? isOneOf(type, inBothPackages(`Custom${role}`))
              : methods.flat().every(isUntyped);
          const replacement = `WithCustom${role}`;
          if (untyped)
            yield hitAt(name, fixOf(context, `Call \`${replacement}\``, new Draft().replace(name, replacement)));
        }
      }
    }
  },
});
