import { defineRule, Draft, fileOf, fixOf, hitAt } from '../../../server/src/languages/go/api';
import { chainsIn, stepsFor } from '../shared/webhooks/chains';
import { ROLES } from '../shared/webhooks/library';

export default defineRule({
  triggers: () => [['WithCustomPath'], ['WebhookManagedBy']],
  *check(context) {
    for (const chain of chainsIn(fileOf(context))) {
      const [role, other] = ROLES.filter((each) => stepsFor(chain, each).length > 0);
      const hasOwnPath = chain.steps.some(({ name }) => name.text === `With${role}CustomPath`);
      for (const { name } of chain.steps.filter((step) => step.name.text === 'WithCustomPath')) {
        if (!role || other || hasOwnPath || !chain.closed) {
          yield hitAt(name, 'Say whether the path is for the defaulter or for the validator.');
          continue;
        }
        const replacement = `With${role}CustomPath`;
        const draft = new Draft().replace(name, replacement);
        yield hitAt(name, fixOf(context, `Call \`${replacement}\``, draft, { validFrom: '0.21.0' }));
      }
    }
  },
});
