import type { Check } from '../../server/src/engine/rule';
import { fileOf, hitAt } from '../../server/src/languages/go/hits';
import { dynamicTypeOf, possibleValues } from '../../server/src/languages/go/values';
import { adapterFix, implicitRoles } from './webhooks/adapter';
import { chainsIn } from './webhooks/chains';

const check: Check = function* (context) {
  for (const chain of chainsIn(fileOf(context))) {
    const { object } = chain;
    if (!object) continue;
    const values = possibleValues(object);
    const relying = values.find((value) => implicitRoles({ kind: 'chain', chain, object: value }).length > 0);
    if (!relying) continue;
    const roles = implicitRoles({ kind: 'chain', chain, object: relying });
    const lost = roles.map((role) => (role === 'Defaulter' ? 'defaulting' : 'validation')).join(' or ');
    const message = `Since 0.20 the builder does not find the methods of \`${dynamicTypeOf(relying)?.name}\`, so this registers no ${lost}.`;
    const remedy =
      values.length > 1
        ? 'This chain serves several types. Give each a chain of its own.'
        : adapterFix(context, object);
    yield hitAt(chain.key, remedy, message);
  }
};

export default check;
