import * as go from '../../../server/src/languages/go/api';
import { ROLES } from '../shared/library';
import { WebhookChain } from '../shared/webhooks/chains';

export default go.defineRule({
  triggers: () => [['WithCustomPath'], ...WebhookChain.triggers],
  *check({ file }) {
    for (const chain of WebhookChain.allIn(file)) {
      const [role, other] = ROLES.filter((each) => chain.has(each));
      const method = `With${role}CustomPath`;
      const isClear = role && !other && chain.callsOf(method).length === 0 && chain.isComplete;
      for (const { name: at } of chain.callsOf('WithCustomPath')) {
        const fix = { title: `Call \`${method}\``, edits: new go.Edits().replace(at, method), validFrom: '0.21.0' };
        yield isClear ? { at, fix } : { at, noFix: 'Say whether the path is for the defaulter or for the validator.' };
      }
    }
  },
});
