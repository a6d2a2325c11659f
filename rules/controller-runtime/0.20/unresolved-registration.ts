import {
  defineRule,
  fileOf,
  hitAt,
  isBroken,
  isLocal,
  isOneOf,
  dynamicTypeOf,
  possibleValues,
} from '../../../server/src/languages/go/api';
import { chainsIn, stepsFor, type Chain } from '../shared/webhooks/chains';
import { inBothPackages, ROLES, type Role } from '../shared/webhooks/library';
import { implementationOf } from '../shared/webhooks/methods';

/** Chains that may rely on the old methods, where the source at hand cannot tell. */
export default defineRule({
  triggers: () => [['WebhookManagedBy']],
  *check(context) {
    for (const chain of chainsIn(fileOf(context))) {
      const open = ROLES.filter((role) => stepsFor(chain, role).every((step) => step.conditional));
      if (isBroken(chain.start)) continue;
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
      } else if (ROLES.some((role) => !open.includes(role) && fallsBackOnNil(chain, role))) {
        const message =
          'If the value given to this builder is nil, controller-runtime 0.20 no longer uses the old methods.';
        yield hitAt(chain.key, 'Pass an adapter where the value may be nil.', message);
      }
    }
  },
});

/** Until 0.19, `WithValidator(nil)` left the type's own methods in charge. */
function fallsBackOnNil(chain: Chain, role: Role): boolean {
  const mayBeNil = stepsFor(chain, role).some(({ call }) => {
    const [value] = call.list('arguments');
    return value?.type === 'nil' || isOneOf(dynamicTypeOf(value), inBothPackages(`Custom${role}`));
  });
  return mayBeNil && typeof implementationOf(dynamicTypeOf(chain.object), role, 'old') !== 'string';
}
