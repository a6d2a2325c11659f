import type { Check } from '../../server/src/engine/rule';
import { fileOf, hitAt } from '../../server/src/languages/go/hits';
import { typeOf } from '../../server/src/languages/go/types';
import { adapterFix, implicitRoles } from './webhooks/adapter';
import { chainsIn } from './webhooks/chains';

const check: Check = function* (context) {
  for (const chain of chainsIn(fileOf(context))) {
    const { object } = chain;
    const roles = object ? implicitRoles({ kind: 'chain', chain, object }) : [];
    if (!object || roles.length === 0) continue;
    const lost = roles.map((role) => (role === 'Defaulter' ? 'defaulting' : 'validation')).join(' or ');
    const message = `Since 0.20 the builder does not find the methods of \`${typeOf(object)?.name}\`, so this registers no ${lost}.`;
    yield hitAt(chain.key, adapterFix(context, object), message);
  }
};

export default check;
