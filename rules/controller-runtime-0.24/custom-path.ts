import type { Check } from '../../server/src/engine/rule';
import { Draft } from '../../server/src/languages/go/draft';
import { fileOf, fixOf, hitAt } from '../../server/src/languages/go/hits';
import { chainsIn, stepsFor } from '../controller-runtime-0.20/webhooks/chains';
import { ROLES } from '../controller-runtime-0.20/webhooks/library';

const check: Check = function* (context) {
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
};

export default check;
