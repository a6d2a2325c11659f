import type { Check } from '../../server/src/engine/rule';
import { fileOf, hitAt, isBroken } from '../../server/src/languages/go/hits';
import { isLocal } from '../../server/src/languages/go/types';
import { dynamicTypeOf, possibleValues } from '../../server/src/languages/go/values';
import { chainsIn, stepsFor } from './webhooks/chains';
import { ROLES } from './webhooks/library';
import { implementationOf } from './webhooks/methods';

/** Chains that may rely on the old methods, where the source at hand cannot tell. */
const check: Check = function* (context) {
  for (const chain of chainsIn(fileOf(context))) {
    const open = ROLES.filter((role) => stepsFor(chain, role).every((step) => step.conditional));
    if (open.length === 0 || chain.naming === chain.start || isBroken(chain.start)) continue;
    const type = dynamicTypeOf(chain.object);
    const types = chain.object ? possibleValues(chain.object).map(dynamicTypeOf) : [undefined];
    const found = open
      .flatMap((role) => types.map((each) => implementationOf(each, role, 'old')))
      .filter((each) => each !== 'none');
    if (found.length > 0 && !chain.closed) {
      yield hitAt(chain.key, 'The builder is completed elsewhere.');
    } else if (found.includes('unknown')) {
      const foreign = type?.pointer && !isLocal(type) && type.via === '';
      yield hitAt(
        chain.key,
        foreign ? `\`${type.name}\` is declared in a dependency.` : 'The methods of this value cannot be read here.',
      );
    }
  }
};

export default check;
