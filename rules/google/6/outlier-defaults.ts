import {
  type Check,
  type Fix,
  insertItems,
  takesDefault,
  writeDefault,
  childScopes,
  has,
  holdersOf,
} from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

const TARGET = {
  resource: ['google_compute_backend_service', 'google_compute_region_backend_service'],
  path: 'outlier_detection',
};
/** `enforcing_consecutive_gateway_failure` is left out, because its default of 0 is the same as none. */
const OLD_DEFAULTS = {
  consecutive_errors: 5,
  consecutive_gateway_failure: 5,
  enforcing_consecutive_errors: 100,
  enforcing_success_rate: 100,
  max_ejection_percent: 10,
  success_rate_minimum_hosts: 5,
  success_rate_request_volume: 100,
  success_rate_stdev_factor: 1900,
};

/** One finding for the block, where a rule for each field would give eight. */
const outlierDefaults: Check = function* (context) {
  for (const scope of holdersOf(context, TARGET).flatMap((holder) => childScopes(holder, TARGET.path))) {
    const unset = Object.entries(OLD_DEFAULTS).filter(([name]) => takesDefault(scope, name));
    if (unset.length === 0) continue;
    const missing = unset
      .filter(([name]) => !has(scope, name))
      .map(([name, literal]) => ({ name, value: { literal } }));
    const edits = [
      ...unset.filter(([name]) => has(scope, name)).flatMap(([name, value]) => writeDefault(scope, name, value)),
      ...(missing.length > 0 ? insertItems(scope, missing) : []),
    ];
    const fix: Fix = {
      title: 'Keep the old behaviour: write the defaults down',
      safety: 'safe',
      restoresDefault: true,
      edits,
    };
    yield { span: scope.head, subject: scope.declaration.address, fixes: [fix] };
  }
};

export default unconvertedRule(outlierDefaults);
