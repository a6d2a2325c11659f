import {
  certainValue,
  defineRule,
  holdersOf,
  isIgnored,
  takesDefault,
  truthOf,
  writeDefault,
  type Fix,
  type Scope,
} from '../../../server/src/languages/terraform/api';

const MODE = 'balancing_mode';
const TARGET = { resource: ['google_compute_region_backend_service'], path: `backend.${MODE}` };
/** The other schemes, `EXTERNAL` and the default `INTERNAL`, are those of passthrough load balancers. */
const HAS_PROXY = { path: '/load_balancing_scheme', matches: '_MANAGED$' };

const CHANGED = '`balancing_mode` defaults to `UTILIZATION` from provider 6.0. It was `CONNECTION`.';

export default defineRule({
  triggers: () => [TARGET.resource, ['backend']],
  *check(context) {
    for (const backend of holdersOf(context, TARGET)) {
      if (!takesDefault(backend, MODE)) continue;
      const rejected = isRejected(backend);
      // Nobody can be running on a default that is rejected, so writing the old one is safe after the upgrade too.
      const keep = setMode(backend, 'Keep the old behaviour', 'CONNECTION', {
        safety: 'safe',
        restoresDefault: !rejected,
      });
      const accept = rejected ? [] : setMode(backend, 'Accept the new default', 'UTILIZATION', { safety: 'review' });
      const hit = backend.hit(backend.attribute(MODE)?.key ?? backend.head, { fixes: [...keep, ...accept] });
      yield rejected ? hit : { ...hit, isSilent: true, message: CHANGED };
    }
  },
});

function isRejected(backend: Scope): boolean {
  const mode = backend.attribute(MODE);
  const isUnset = !mode || certainValue(backend, mode.value) === null;
  // Where the backends are ignored, a service that exists keeps its mode and goes on working.
  return isUnset && truthOf(backend, HAS_PROXY) === 'no' && !isIgnored(backend, TARGET.path);
}

function setMode(backend: Scope, verb: string, mode: string, traits: Pick<Fix, 'safety' | 'restoresDefault'>): Fix[] {
  const edits = writeDefault(backend, MODE, mode);
  return edits.length === 0 ? [] : [{ title: `${verb}: \`${MODE} = "${mode}"\``, edits, ...traits }];
}
