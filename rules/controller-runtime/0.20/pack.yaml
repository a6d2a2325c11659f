format: 2
id: controller-runtime-0.20
version: '0.20.0'
target: '0.20.4'
stop: true
summary: >-
  Webhook methods on API types stop working. Unless its code names the old interfaces, an operator still compiles
  and starts, with its defaulting and validation switched off.
proof: >-
  Each example compiles on v0.19.7, and each fixed one passes `go vet` and `gofmt` on v0.20.4. Against a real API
  server, the fixed example operator defaults and rejects the same objects as the original. The examples of
  options and webhooks are also run before and after their safe fixes, and behave the same.
guide:
  title: controller-runtime v0.20.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.20.0
requires:
  go: '1.23.0'
  k8s.io/api: v0.32.1
  k8s.io/apiextensions-apiserver: v0.32.1
  k8s.io/apimachinery: v0.32.1
  k8s.io/apiserver: v0.32.1
  k8s.io/client-go: v0.32.1
  k8s.io/component-base: v0.32.1

rules:
  - name: cluster-sync-period
    title: 'Cluster: `SyncPeriod` moved to `Cache.SyncPeriod`'
    kind: field-moved
    types: [~/pkg/cluster.Options]
    fields: { SyncPeriod: SyncPeriod }
    into: [{ field: Cache, empty: 'cache.Options{}' }]
    imports: { cache: ~/pkg/cache }
    validFrom: '0.15.0'
    safety: safe
    message: '`cluster.Options.SyncPeriod` was removed in controller-runtime 0.20.'
    details: >-
      Just deleting the field would put the time between resyncs back to its default of ten hours.
      `cache.Options.SyncPeriod` stays.
    remedy: >-
      Moves the value to `Cache.SyncPeriod`, also where `Cache` is assigned later. If `Cache.SyncPeriod` is set
      already, the old field had no effect and is deleted.
    guide: { source: v0.19.7/pkg/cluster/cluster.go, symbol: cluster.Options.SyncPeriod, keywords: [Deprecated] }

  - name: warnings-repeated
    title: 'Client: API warnings are logged every time, not once'
    kind: ../shared/config-default.ts
    impact: note
    calls: [~.NewManager, ~/pkg/manager.New, ~/pkg/client.New, ~/pkg/cluster.New]
    field: WarningHandler
    fixTitle: Log each API warning once
    risk: all clients of this config will share one list of warnings
    imports: { logf: ~/pkg/log }
    restore: "$config.WarningHandler = logf.NewKubeAPIWarningLogger(\n\tlogf.Log.WithName(\"KubeAPIWarningLogger\"),\n\tlogf.KubeAPIWarningLoggerOptions{Deduplicate: true},\n)"
    later:
      from: '0.21.0'
      restore: '$config.WarningHandlerWithContext = logf.NewKubeAPIWarningLogger(logf.KubeAPIWarningLoggerOptions{Deduplicate: true})'
    message: Since controller-runtime 0.20, a warning from the API server is logged every time, not once.
    details: Logs grow if the operator often uses a deprecated API. Nothing else changes.
    remedy: >-
      Sets a deduplicating `WarningHandler` on the config. It remembers every message for the life of the process, and
      serves all clients that share the config, where each used to have its own.
    guide: { source: v0.20.4/pkg/client/client.go, symbol: client.New, keywords: [warnings] }

  - name: setup-envtest-api
    title: 'setup-envtest: `remote.GCSClient` was removed'
    kind: symbol-removed
    symbols: [~/tools/setup-envtest/remote.GCSClient]
    message: '`remote.GCSClient` was removed from setup-envtest 0.20.'
    remedy: Use `remote.HTTPClient` with the address of an index.
    proof: Read in setup-envtest's source. No test compiles against it.

manual:
  - title: Dependencies that use the old webhook interfaces
    text: >-
      A module that you import stops compiling if it names `webhook.Defaulter` or `webhook.Validator`. API packages of
      other operators often do. Run `go build ./...` after the bump, and raise those modules too.
  - title: Go versions in CI
    text: Jobs that take Go from a file such as `.go-version` or `.tool-versions` need 1.23 or later, and so does building setup-envtest.
  - title: Custom sources that block
    ifPresent: [pkg/source, WatchesRawSource]
    text: >-
      A controller starts its sources side by side, and fails if a `Start` method has not returned when the cache sync
      times out. Move any long-running loop into a goroutine.
  - title: Mock API servers
    ifPresent: httptest
    text: The REST mapper asks for aggregated discovery first, so a hand-written test server sees other requests.
  - title: Tests that list with the fake client
    ifPresent: pkg/client/fake
    text: Unstructured lists keep their kind and version, and a list that fails on its selector comes back empty.
  - title: Workqueue metrics without a controller
    ifPresent: pkg/metrics
    text: Importing `pkg/metrics` alone no longer registers them. Programs that build a controller still get them.
  - title: Workqueue metrics that another package takes
    ifPresent: [component-base, kube-aggregator, k8s.io/apiserver]
    text: >-
      Only the first package to register them gets them, and they moved to another package. If anything imports
      `k8s.io/component-base/metrics/prometheus/workqueue`, check that the `workqueue_*` series are still served.
  - title: Programs that import setup-envtest
    ifPresent: [setup-envtest/env, setup-envtest/versions]
    text: '`env.Env` has no `UseDeprecatedGCS`, and `versions.Platform.ArchiveName` takes only the version.'

expect:
  - title: Bookmark events
    text: The cache's watches ask for bookmarks unless `DefaultEnableWatchBookmarks` is set to false.

additions:
  - A priority queue for controllers, switched on with `UsePriorityQueue`, in the new package `priorityqueue`.
  - '`handler.WithLowPriorityWhenUnchanged`, which puts resyncs and the first listing behind real changes.'
  - '`WithCustomPath` on the webhook builder, to serve a webhook at a path of your choice.'
  - '`admission.DefaulterOption`, with `DefaulterRemoveUnknownOrOmitableFields`.'
  - '`cache.Options.NewInformer`, to supply your own informers.'
  - '`controllerutil.HasOwnerReference`.'
  - '`fake.AddIndex`, to index a fake client after it is built.'
  - '`envtest.ReadCRDFiles`.'
