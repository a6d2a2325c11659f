import {
  defineRule,
  type Hit,
  type RuleContext,
  atLeast,
  fileOf,
  hitAt,
  isTest,
  dynamicTypeOf,
  possibleValues,
} from '../../../server/src/languages/go/api';
import { adapterFix, implicitRoles } from '../shared/webhooks/adapter';
import { chainsIn, stepsFor, type Chain } from '../shared/webhooks/chains';
import { ROLES } from '../shared/webhooks/library';
import { implementationOf } from '../shared/webhooks/methods';
import { unregisteredTypes } from '../shared/webhooks/unregistered-types';

export default defineRule({
  triggers: () => [['WebhookManagedBy']],
  *check(context) {
    for (const chain of chainsIn(fileOf(context))) {
      const { object } = chain;
      if (!object) continue;
      const values = possibleValues(object);
      const relying = values.find((value) => implicitRoles({ kind: 'chain', chain, object: value }).length > 0);
      if (!relying) {
        yield* lostThroughHelper(context, chain);
        continue;
      }
      const roles = implicitRoles({ kind: 'chain', chain, object: relying });
      const lost = roles.map((role) => (role === 'Defaulter' ? 'defaulting' : 'validation')).join(' or ');
      const message = `Since 0.20 the builder does not find the methods of \`${dynamicTypeOf(relying)?.name}\`, so this registers no ${lost}.`;
      const remedy =
        values.length > 1
          ? 'This chain serves several types. Give each a chain of its own.'
          : adapterFix(context, object);
      yield hitAt(chain.key, remedy, message);
    }
  },
});

/**
 * Past the upgrade, a plain check no longer reports that a chain's type is unknown. The loss is all but certain
 * if the module also has API types whose old methods nothing else reaches, so that stays reported.
 */
function lostThroughHelper({ module, rule }: RuleContext, chain: Chain): Hit[] {
  if (module.version === undefined || !atLeast(module.version, rule.since) || isTest(chain.start.file)) return [];
  const types = chain.object ? possibleValues(chain.object).map(dynamicTypeOf) : [];
  const roles = ROLES.filter(
    (role) =>
      stepsFor(chain, role).length === 0 && types.some((type) => implementationOf(type, role, 'old') === 'unknown'),
  );
  const [first, ...others] = chain.closed && roles.length > 0 ? unregisteredTypes(chain.start.file, roles) : [];
  if (first === undefined) return [];
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  const message = `Since 0.20 the builder does not find webhook methods, and nothing else calls those of \`${first}\`${more}.`;
  return [hitAt(chain.key, 'The type of this value cannot be read here. Give each type a chain of its own.', message)];
}
