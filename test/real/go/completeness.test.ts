import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sourceCatalog } from '../../support/memory';
import { upstreamData } from '../../support/tools';

/**
 * By release, a word that picks one change from the list of upstream changes, and what answers for that change:
 * the names of rules, or the titles of items that the upgrade's page says to check by hand or to expect.
 */
const COVERAGE: Record<string, Record<string, string[]>> = {
  '0.15': {
    'return warnings': ['validator-warnings'],
    'map functions': ['handler-context', 'map-func-context'],
    'source.Kind': ['source-kind', 'watches-source', 'kind-with-cache'],
    EnqueueRequestForOwner: ['enqueue-for-owner'],
    'runtime/inject': ['inject-package', 'inject-method', 'decoder-injector', 'set-fields'],
    NewDecoder: ['new-decoder', 'webhook-scheme'],
    'webhook.Server': ['webhook-server', 'webhook-server-field', 'conversion-webhook'],
    BuilderWithOptions: ['cache-builder', 'cache-by-object', 'cache-resync', 'cache-namespace', 'delegating-client'],
    'HTTP client': ['http-client', 'mapper-options', 'mapper-provider'],
    admissiontest: ['client-methods', 'cluster-http-client', 'delegating-log-sink', 'admissiontest-package'],
    'Fake client': [
      'latency-metric',
      'fake-client-status',
      'fake-client-deletion-timestamp',
      'Tests that read denials',
    ],
  },
  '0.16': {
    MetricsBindAddress: [
      'metrics-bind-address',
      'webhook-options',
      'namespace',
      'sync-period',
      'disable-cache-for',
      'dry-run-client',
    ],
    MultiNamespacedCacheBuilder: ['cache-namespaces', 'cache-deep-copy', 'multi-namespaced-cache'],
    DestWritter: [
      'fake-client-with-scheme',
      'dest-writter',
      'api-server-flags',
      'tls-min-version',
      'metrics-extra-handler',
      'metrics-listener',
      'get-informer-options',
      'fake-informer-context',
    ],
    Continue: ['Two reconcilers for one controller', 'Paged lists from the cache'],
  },
  '0.17': {
    NewDiscoveryRESTMapper: ['discovery-rest-mapper'],
    Informer: ['remove-informer', 'informer-is-stopped'],
    TypeMeta: [
      'Tests that read the kind from the fake client',
      'Code that inspects mapper errors',
      'Very large admission requests',
    ],
  },
  '0.18': {
    WatchesRawSource: ['watch-arguments', 'raw-source-arguments', 'predicate-funcs', 'Your own sources'],
    Decoder: ['decoder-pointer'],
    AndFrom: ['component-config-package', 'config-file', 'and-from'],
  },
  '0.19': {
    ratelimiter: ['handler-queue', 'untyped-rate-limiter', 'ratelimiter-package', 'test-queue'],
    WarningHandler: ['client-warning-handler', 'warning-handler-options'],
    RecoverPanic: ['recover-panic', 'Panics are recovered'],
    unique: ['duplicate-controller-name', 'Controllers that one process builds again'],
  },
  '0.20': {
    implicit: [
      'defaulter-interface',
      'validator-interface',
      'defaulting-webhook-for',
      'validating-webhook-for',
      'implicit-webhook',
    ],
    pruning: ['defaulter-keeps-unknown-fields', 'defaulter-signature'],
    SyncPeriod: ['cluster-sync-period'],
    deduplication: ['warnings-repeated'],
    GCS: ['envtest-use-deprecated-gcs', 'envtest-remote-bucket', 'envtest-remote-server'],
  },
  '0.21': {
    NewUnmanaged: ['new-unmanaged'],
    DefaultWatchErrorHandler: ['warning-logger', 'watch-error-handler', 'informer-handler-options'],
    QPS: ['client-not-throttled'],
    Requeue: ['Linters flag `Result.Requeue`', 'Lists that are reused across namespaces'],
  },
  '0.22': {
    'client.Writer': ['writer-apply'],
    Priority: ['priority-pointer', 'rest-client-for-gvk', 'fake-resource-lock'],
    selectors: ['Nil selectors', 'Tests with the fake client'],
  },
  '0.23': {
    NewWebhookManagedBy: ['webhook-builder-object', 'webhook-builder-type'],
    WithDefaulter: ['untyped-webhook'],
    registry: ['conversion-registry'],
    SubResourceWriter: ['subresource-apply', 'get-event-recorder', 'Linters flag `GetEventRecorderFor`'],
    'Priority queue': ['The priority queue is on', 'Tests that apply with the fake client'],
  },
  '0.24': {
    WithCustomPath: ['custom-path'],
    HasSyncedChecker: ['informer-synced-checker', 'fake-informer-synced'],
  },
};

const rows = readFileSync(upstreamData('../facts/controller-runtime.md'), 'utf8').matchAll(
  /^\| v(0\.\d+)(?: \([^|]*)? ?\| ([^|]+) \|[^|]+\|[^|]+\|$/gm,
);
const changes = [...rows].map(([, release, text]) => [release!, text!] as const);

test('the list of upstream changes is read in full', () => {
  expect(changes.length).toBe(Object.values(COVERAGE).flatMap(Object.keys).length);
});

test.each(changes)('%s has a rule or a stated reason for: %s', (release, text) => {
  const {
    rules,
    manual,
    expect: expected,
  } = sourceCatalog().upgrades.find(({ id }) => id === `controller-runtime-${release}`)!;
  const known = [...rules.map(({ name }) => name), ...[...manual, ...expected].map(({ title }) => title)];
  const entries = Object.entries(COVERAGE[release]!).filter(([word]) => text.includes(word));
  expect(entries).toHaveLength(1);
  expect(known).toEqual(expect.arrayContaining(entries[0]![1]));
});
