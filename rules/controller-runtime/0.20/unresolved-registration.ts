import * as go from '../../../server/src/languages/go/api';
import { inBothPackages, ROLES, type Role } from '../shared/library';
import { WebhookChain } from '../shared/webhooks/chains';
import { implementationOf, oldMethodsOf } from '../shared/webhooks/methods';

/** Chains that may rely on the old methods, where this repository's source cannot tell. */
export default go.defineRule({
  triggers: () => WebhookChain.triggers,
  *check({ file }) {
    for (const chain of WebhookChain.allIn(file).filter(({ start }) => !start.isBroken)) {
      const { key: at, object } = chain;
      const types = object ? go.possibleValues(object).map(go.dynamicTypeOf) : [undefined];
      const lacking = ROLES.filter((role) => chain.mayLack(role));
      const implementations = lacking.flatMap((role) => types.map((type) => implementationOf(type, role, 'old')));
      if (!chain.isComplete && implementations.some(({ methods, isUnknown }) => methods ?? isUnknown)) {
        yield { at, noFix: 'The builder is completed elsewhere.' };
      } else if (implementations.some(({ isUnknown }) => isUnknown)) {
        const type = go.dynamicTypeOf(object);
        const isForeign = type?.pointer && !type.isLocal && type.via === '';
        const noFix = isForeign ? `\`${type.name}\` is declared in a dependency.` : undefined;
        yield { at, noFix: noFix ?? 'The methods of this value cannot be read here.' };
      } else if (ROLES.some((role) => !lacking.includes(role) && mayBeNil(chain, role) && oldMethodsOf(object, role))) {
        const message =
          'If this builder is given nil, controller-runtime 0.20 no longer falls back on the old methods.';
        yield { at, message, noFix: 'Pass an adapter where the value may be nil.' };
      }
    }
  },
});

/** Until 0.19, `WithValidator(nil)` left the type's own methods in charge. */
function mayBeNil(chain: WebhookChain, role: Role): boolean {
  const values = chain.callsFor(role).map(({ call }) => call.list('arguments')[0]);
  return values.some(
    (value) => value?.type === 'nil' || go.dynamicTypeOf(value)?.isOneOf(inBothPackages(`Custom${role}`)),
  );
}
