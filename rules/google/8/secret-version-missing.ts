import {
  certainValue,
  declarationsOf,
  defineRule,
  truthOf,
  withRisks,
  writeDefault,
  type Fix,
} from '../../../server/src/languages/terraform/api';
import { DATA, isAlwaysWriteOnly, pairingRisk, SECRET_VERSION, VERSION } from './write-only-secret';

export default defineRule({
  triggers: () => [SECRET_VERSION.resource, [DATA]],
  *check(context) {
    for (const scope of declarationsOf(context, SECRET_VERSION)) {
      const attribute = scope.effectiveAttribute(VERSION);
      const isUnset = attribute ? certainValue(scope, attribute.value) === null : scope.lacks(VERSION);
      const isLikely = truthOf(scope, { path: DATA, written: true, possible: true }) === 'likely';
      if (!isUnset || !(isLikely || isAlwaysWriteOnly(scope))) continue;

      const fix: Fix = {
        title: `Keep the secret version: \`${VERSION} = ""\``,
        safety: 'safe',
        validFrom: '8.0.0',
        edits: writeDefault(scope, VERSION, ''),
      };
      yield scope.hit(attribute?.key ?? scope.head, { fixes: [withRisks(fix, pairingRisk(scope))] });
    }
  },
});
