import * as go from '../../../server/src/languages/go/api';
import { ROLES, type Role } from '../shared/library';
import { adapterFix, implicitRoles } from '../shared/webhooks/adapter';
import { WebhookChain } from '../shared/webhooks/chains';
import { implementationOf } from '../shared/webhooks/methods';
import { unregisteredTypes } from '../shared/webhooks/unregistered-types';

export default go.defineRule({
  stillCompiles: true,
  triggers: () => WebhookChain.triggers,
  *check(context) {
    for (const chain of WebhookChain.allIn(context.file)) {
      const { key: at, object } = chain;
      if (!object) continue;
      const values = go.possibleValues(object);
      const rolesOf = (value: go.Node): Role[] => implicitRoles({ kind: 'chain', chain, object: value });
      const relying = values.find((value) => rolesOf(value).length > 0);
      if (relying) {
        const lost = rolesOf(relying).map((role) => (role === 'Defaulter' ? 'defaulting' : 'validation'));
        const message = `Since 0.20 the builder does not find the methods of \`${go.dynamicTypeOf(relying)?.name}\`, so this registers no ${lost.join(' or ')}.`;
        const noFix = 'This chain serves several types. Give each a chain of its own.';
        yield { at, message, ...(values.length > 1 ? { noFix } : adapterFix(context, object)) };
      } else if (context.stage === 'past' && !context.file.isTest) yield* lostThroughHelper(chain, values);
    }
  },
});

/**
 * Past the upgrade, a plain check no longer reports that a chain's type is unknown. The loss is all but certain
 * if the module also has API types whose old methods nothing else reaches, so that stays reported.
 */
function lostThroughHelper(chain: WebhookChain, values: readonly go.Node[]): go.Hit[] {
  const mayRely = (role: Role): boolean =>
    !chain.has(role) && values.some((value) => implementationOf(go.dynamicTypeOf(value), role, 'old').isUnknown);
  const [first, ...others] = chain.isComplete ? unregisteredTypes(chain.start.file, ROLES.filter(mayRely)) : [];
  if (first === undefined) return [];
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  const message = `Since 0.20 the builder does not find webhook methods, and nothing else calls those of \`${first}\`${more}.`;
  const noFix = 'The type of this value cannot be read here. Give each type a chain of its own.';
  return [{ at: chain.key, message, noFix }];
}
