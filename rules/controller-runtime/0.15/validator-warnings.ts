import * as go from '../../../server/src/languages/go/api';
import { inBothPackages, ROOT } from '../shared/library';
import { WebhookChain } from '../shared/webhooks/chains';
import { implementationOf } from '../shared/webhooks/methods';
import { sitesOf } from '../shared/webhooks/sites';
import { addWarnings } from '../shared/webhooks/warnings';

export default go.defineRule({
  triggers: () => [['ValidateCreate']],
  *check({ file, stage }) {
    for (const method of file.methods('ValidateCreate')) {
      const at = method.child('name');
      const type = method.parameters('result').length === 1 ? go.receiverOf(method) : undefined;
      if (!at || !type) continue;
      const isCustom = method.parameters().length > 0;
      const { methods } = implementationOf(type, 'Validator', isCustom ? 'early-custom' : 'early');
      if (methods && (isCustom ? isCustomValidator(type, file) : isOldValidator(type, file, stage === 'before'))) {
        yield { at, ...addWarnings(methods.flat()) };
      }
    }
  },
});

/** Past 0.15, a type that only a builder registers still compiles. That is for `validator-never-registered`. */
function isOldValidator(type: go.Type, file: go.File, isBefore: boolean): boolean {
  return (isBefore && file.text.includes(ROOT)) || sitesOf(type, file).some(({ kind }) => isBefore || kind !== 'chain');
}

/** The types that are asserted to be a `CustomValidator`, or given to a builder as one. */
const customValidators = go.defineIndex((file) => {
  const asserted = go.referencesTo(file, inBothPackages('CustomValidator')).map(go.assertedValue);
  const calls = WebhookChain.allIn(file).flatMap((chain) => chain.callsFor('Validator'));
  const values = [...asserted, ...calls.map(({ call }) => call.list('arguments')[0])];
  return values.flatMap((value) => go.typeOf(value) ?? []).map((type) => [type.id, type] as const);
});

function isCustomValidator(type: go.Type, file: go.File): boolean {
  return customValidators(file, go.searchAround(file, 'directory', 'Validator')).has(type.id);
}
