import * as go from '../../../server/src/languages/go/api';
import { inBothPackages, ROLES } from '../shared/library';
import { WebhookChain } from '../shared/webhooks/chains';
import { implementationOf, isUntyped } from '../shared/webhooks/methods';

/** A builder in the new form that is given an implementation in the old one. */
export default go.defineRule({
  triggers: () => [...WebhookChain.triggers, ['WithDefaulter', 'WithValidator']],
  *check({ file }) {
    for (const chain of WebhookChain.allIn(file).filter((each) => each.isGeneric && go.typeOf(each.object)?.pointer)) {
      for (const role of ROLES) {
        for (const { name: at, call } of chain.callsOf(`With${role}`)) {
          const type = go.typeOf(call.list('arguments')[0]);
          const { methods } = implementationOf(type, role, 'custom');
          if (!(methods?.flat().every(isUntyped) ?? type?.isOneOf(inBothPackages(`Custom${role}`)))) continue;
          const method = chain.untypedMethod(role);
          yield { at, fix: { title: `Call \`${method}\``, edits: new go.Edits().replace(at, method) } };
        }
      }
    }
  },
});
