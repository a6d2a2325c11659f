import {
  declarationsOf,
  defineRule,
  insertItems,
  takesDefault,
  writeDefault,
} from '../../../server/src/languages/terraform/api';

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
export default defineRule({
  triggers: () => [[TARGET.path], TARGET.resource],
  *check(context) {
    for (const scope of declarationsOf(context, TARGET).flatMap((service) => service.children(TARGET.path))) {
      const unset = Object.entries(OLD_DEFAULTS).filter(([name]) => takesDefault(scope, name));
      if (unset.length === 0) continue;
      const missing = unset
        .filter(([name]) => !scope.has(name))
        .map(([name, literal]) => ({ name, value: { literal } }));
      const edits = [
        ...unset.filter(([name]) => scope.has(name)).flatMap(([name, value]) => writeDefault(scope, name, value)),
        ...(missing.length > 0 ? insertItems(scope, missing) : []),
      ];
      const title = 'Keep the old behaviour: set the old defaults';
      yield scope.hit(scope.head, { fixes: [{ title, safety: 'safe', restoresDefault: true, edits }] });
    }
  },
});
