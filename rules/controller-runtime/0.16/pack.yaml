format: 2
id: controller-runtime-0.16
version: '0.16.0'
target: '0.16.6'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one against v0.16.6.
  Where a safe fix changes a statement, the example is run before and after it, and behaves the same.
guide:
  title: controller-runtime v0.16.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.16.0
requires:
  go: '1.20'
  k8s.io/api: v0.28.9
  k8s.io/apiextensions-apiserver: v0.28.9
  k8s.io/apimachinery: v0.28.9
  k8s.io/apiserver: v0.28.9
  k8s.io/client-go: v0.28.9
  k8s.io/component-base: v0.28.9
summary: The manager's flat options move into `Metrics`, `WebhookServer`, `Cache` and `Client`.

rules:
  - kind: field-moved
    types: [~.Options, ~/pkg/manager.Options]
    imports: &imports
      cache: ~/pkg/cache
      client: ~/pkg/client
      errors: errors
      fake: ~/pkg/client/fake
      metricsserver: ~/pkg/metrics/server
      rest: k8s.io/client-go/rest
      webhook: ~/pkg/webhook
    safety: safe
    message: '{{old}} moved to `{{new}}` in controller-runtime 0.16.'
    remedy: Moves the value to `{{new}}`.
    rows:
      - name: metrics-bind-address
        title: 'Manager: `MetricsBindAddress` moved to `Metrics.BindAddress`'
        fields: { MetricsBindAddress: BindAddress }
        into: [{ field: Metrics, empty: 'metricsserver.Options{}' }]
        with: { old: '`MetricsBindAddress`', new: Metrics.BindAddress }
        guide: { source: v0.16.6/pkg/metrics/server/server.go, symbol: server.Options.BindAddress }

      - name: webhook-options
        title: 'Manager: `Port`, `Host`, `CertDir` and `TLSOpts` moved to `WebhookServer`'
        fields: { CertDir: CertDir, Host: Host, Port: Port, TLSOpts: TLSOpts }
        into: [{ field: WebhookServer, empty: 'webhook.NewServer(webhook.Options{})' }]
        precedence: parent
        reviewIf: [name: AndFrom]
        validFrom: '0.15.0'
        with: { old: The webhook server's configuration, new: WebhookServer }
        remedy: >-
          Moves `Port`, `Host`, `CertDir` and `TLSOpts` into a new server. Beside an existing `WebhookServer` they had no
          effect, and are deleted.
        guide: { source: v0.15.3/pkg/manager/manager.go, symbol: manager.Options.Port }

      - name: namespace
        title: 'Manager: `Namespace` moved to `Cache.DefaultNamespaces`'
        types: &both [~.Options, ~/pkg/manager.Options, ~/pkg/cluster.Options]
        fields: { Namespace: DefaultNamespaces }
        into: &cache [{ field: Cache, empty: 'cache.Options{}' }]
        formerly: [Namespaces]
        unset: nil
        values:
          - match: '""'
          - match: '``'
          - { match: '"$namespace"', replace: 'map[string]cache.Config{$namespace: {}}' }
          - match: $namespace
            replace: &oneNamespace "func(namespace string) map[string]cache.Config {\n\tif namespace == cache.AllNamespaces {\n\t\treturn nil\n\t}\n\treturn map[string]cache.Config{namespace: {}}\n}($namespace)"
        with: { old: '`Namespace`', new: Cache.DefaultNamespaces }
        remedy: >-
          Moves the value to `Cache.DefaultNamespaces`. An empty name meant every namespace, but as a key of that map
          it would break listing in a single namespace. So the fix checks for it wherever the value may be empty.
        guide: { source: v0.15.3/pkg/manager/manager.go, symbol: manager.Options.Namespace, keywords: [Deprecated] }
        correction: &namespaces The cache's `Namespaces` was removed in 0.16 as well. Use `DefaultNamespaces`.

      - name: sync-period
        title: 'Manager: `SyncPeriod` moved to `Cache.SyncPeriod`'
        fields: { SyncPeriod: SyncPeriod }
        into: *cache
        validFrom: '0.15.0'
        with: { old: '`SyncPeriod`', new: Cache.SyncPeriod }
        guide: { source: v0.15.3/pkg/manager/manager.go, symbol: manager.Options.SyncPeriod, keywords: [Deprecated] }

      - name: disable-cache-for
        title: 'Manager: `ClientDisableCacheFor` moved to `Client.Cache.DisableFor`'
        types: *both
        fields: { ClientDisableCacheFor: DisableFor }
        into: [{ field: Client, empty: 'client.Options{}' }, { field: Cache, empty: '&client.CacheOptions{}' }]
        precedence: both
        validFrom: '0.15.0'
        with: { old: '`ClientDisableCacheFor`', new: Client.Cache.DisableFor }
        remedy: >-
          Moves the value to `Client.Cache.DisableFor`. A manager stores its own cache in `Client.Cache`, so a second one
          that is built from the same options would read the first one's cluster. Where that may happen, this needs review.
        guide: { source: v0.15.3/pkg/manager/manager.go, symbol: manager.Options.ClientDisableCacheFor }
        correction: The new field is named `DisableFor`, not `DisableCacheFor`.

      - name: dry-run-client
        title: 'Manager: `DryRunClient` moved to `Client.DryRun`'
        types: *both
        fields: { DryRunClient: DryRun }
        into: [{ field: Client, empty: 'client.Options{}' }]
        unset: nil
        values: [{ match: 'false' }, { match: $enabled, replace: '&[]bool{$enabled}[0]' }]
        validFrom: '0.15.0'
        with: { old: '`DryRunClient`', new: Client.DryRun }
        guide: { source: v0.15.3/pkg/manager/manager.go, symbol: manager.Options.DryRunClient }

      - name: cache-namespaces
        title: 'Cache: `Namespaces` became `DefaultNamespaces`'
        types: [~/pkg/cache.Options]
        fields: { Namespaces: DefaultNamespaces }
        values:
          - { match: '[]string{""}', replace: nil }
          - { match: '[]string{"$namespace"}', replace: 'map[string]cache.Config{$namespace: {}}' }
          - { match: '[]string{$namespace}', replace: *oneNamespace }
          - match: $namespaces
            replace: "func(namespaces []string) map[string]cache.Config {\n\tconfigs := map[string]cache.Config{}\n\tfor _, namespace := range namespaces {\n\t\tif namespace == cache.AllNamespaces {\n\t\t\treturn nil\n\t\t}\n\t\tconfigs[namespace] = cache.Config{}\n\t}\n\treturn configs\n}($namespaces)"
        with: { old: '`cache.Options.Namespaces`', new: DefaultNamespaces }
        guide: { source: v0.16.6/pkg/cache/cache.go, symbol: cache.Options.DefaultNamespaces }

      - name: cache-deep-copy
        title: 'Cache: `UnsafeDisableDeepCopy` became `DefaultUnsafeDisableDeepCopy`'
        types: [~/pkg/cache.Options]
        fields: { UnsafeDisableDeepCopy: DefaultUnsafeDisableDeepCopy }
        with: { old: '`cache.Options.UnsafeDisableDeepCopy`', new: DefaultUnsafeDisableDeepCopy }
        guide: { source: v0.16.6/pkg/cache/cache.go, symbol: cache.Options.DefaultUnsafeDisableDeepCopy }

      - name: dest-writter
        title: 'Logging: `DestWritter` became `DestWriter`'
        types: [~/pkg/log/zap.Options]
        fields: { DestWritter: DestWriter }
        validFrom: '0.15.0'
        with: { old: '`DestWritter`', new: DestWriter }
        guide: { source: v0.15.3/pkg/log/zap/zap.go, symbol: zap.Options.DestWritter }

  - name: multi-namespaced-cache
    title: 'Cache: `MultiNamespacedCacheBuilder` was removed'
    kind: usage-changed
    keys: [MultiNamespacedCacheBuilder]
    imports: *imports
    fixTitle: Build the cache with `DefaultNamespaces`
    cases:
      - match: cache.MultiNamespacedCacheBuilder($namespaces)
        replace: "func(namespaces []string) cache.NewCacheFunc {\n\treturn func(config *rest.Config, options cache.Options) (cache.Cache, error) {\n\t\tif len(namespaces) == 0 {\n\t\t\treturn nil, errors.New(\"no namespace to watch\")\n\t\t}\n\t\toptions.DefaultNamespaces = map[string]cache.Config{}\n\t\tfor _, namespace := range namespaces {\n\t\t\toptions.DefaultNamespaces[namespace] = cache.Config{}\n\t\t}\n\t\treturn cache.New(config, options)\n\t}\n}($namespaces)"
    safety: safe
    message: '`cache.MultiNamespacedCacheBuilder` was removed in controller-runtime 0.16.'
    remedy: >-
      Replaces the call with a function that does the same. An empty list stays an error, since an empty
      `DefaultNamespaces` means every namespace. By hand, it is shorter to set the manager's
      `Cache.DefaultNamespaces`.
    guide: { source: v0.15.3/pkg/cache/multi_namespace_cache.go, symbol: cache.MultiNamespacedCacheBuilder, keywords: [Deprecated] }
    correction: *namespaces

  - name: fake-client-with-scheme
    title: 'Fake client: `NewFakeClientWithScheme` was removed'
    kind: usage-changed
    keys: [NewFakeClientWithScheme]
    imports: *imports
    fixTitle: Use `NewClientBuilder`
    validFrom: '0.15.0'
    cases:
      - match: fake.NewFakeClientWithScheme($scheme)
        replace: fake.NewClientBuilder().WithScheme($scheme).Build()
      - match: fake.NewFakeClientWithScheme($scheme, $objects...)
        replace: fake.NewClientBuilder().WithScheme($scheme).WithRuntimeObjects($objects...).Build()
    safety: safe
    message: '`fake.NewFakeClientWithScheme` was removed in controller-runtime 0.16.'
    remedy: Uses `fake.NewClientBuilder`.
    guide: { source: v0.15.3/pkg/client/fake/client.go, symbol: fake.NewFakeClientWithScheme }

  - name: metrics-extra-handler
    title: 'Manager: `AddMetricsExtraHandler` was removed'
    kind: usage-changed
    keys: [AddMetricsExtraHandler]
    fixTitle: Call `AddMetricsServerExtraHandler`
    validFrom: '0.16.6'
    cases:
      - match: $manager.AddMetricsExtraHandler($path, $handler)
        where: { manager: [~.Manager, ~/pkg/manager.Manager, ~.NewManager(), ~/pkg/manager.New()] }
        replace: $manager.AddMetricsServerExtraHandler($path, $handler)
    safety: safe
    message: '`AddMetricsExtraHandler` was removed in controller-runtime 0.16.'
    remedy: >-
      Calls `AddMetricsServerExtraHandler`. The first patch releases of 0.16 lack it, and have only
      `Metrics.ExtraHandlers`.

  - name: controllerutil-object
    title: 'Helpers: the alias `controllerutil.Object` was removed'
    kind: symbol-removed
    symbols: [~/pkg/controller/controllerutil.Object]
    to: client.Object
    imports: *imports
    validFrom: '0.15.0'
    safety: safe
    message: '`controllerutil.Object` was removed in controller-runtime 0.16.'
    remedy: Uses `client.Object`, of which it was an alias.
    guide: { source: v0.15.3/pkg/controller/controllerutil/controllerutil.go, symbol: controllerutil.Object }

  - name: metrics-listener
    title: 'Metrics: `NewListener` and `DefaultBindAddress` left `pkg/metrics`'
    kind: symbol-removed
    symbols: [~/pkg/metrics.NewListener, ~/pkg/metrics.DefaultBindAddress]
    message: '`NewListener` and `DefaultBindAddress` were removed from `pkg/metrics` in controller-runtime 0.16.'
    remedy: Use the package `pkg/metrics/server`.

  - kind: field-removed
    fields: ['{{field}}']
    message: '`{{field}}` was removed in controller-runtime 0.16.'
    rows:
      - name: api-server-flags
        title: 'envtest: `KubeAPIServerFlags` was removed'
        types: [~/pkg/envtest.Environment]
        with: { field: KubeAPIServerFlags }
        remedy: Set each flag with `ControlPlane.GetAPIServer().Configure()`.
        guide: { source: v0.15.3/pkg/envtest/server.go, symbol: envtest.Environment.KubeAPIServerFlags }
      - name: tls-min-version
        title: 'Webhook server: `TLSMinVersion` was removed'
        types: [~/pkg/webhook.Options]
        with: { field: TLSMinVersion }
        remedy: Add a function to `TLSOpts` that sets `MinVersion`.
        guide: { source: v0.15.3/pkg/webhook/server.go, symbol: webhook.Options.TLSMinVersion }

  - name: get-informer-options
    title: 'Cache: `GetInformer` and `GetInformerForKind` take options'
    kind: method-changed
    interfaces: [~/pkg/cache.Cache, ~/pkg/cache.Informers]
    methods: [GetInformer, GetInformerForKind]
    parameters: [context.Context, _]
    results: [~/pkg/cache.Informer, error]
    alongside: [GetInformer, GetInformerForKind, WaitForCacheSync]
    append: ...cache.InformerGetOption
    imports: *imports
    message: Since controller-runtime 0.16, a cache's `GetInformer` and `GetInformerForKind` take options.
    remedy: Adds the parameter. In a cache that wraps another, pass the options on.

  - name: fake-informer-context
    title: 'Cache: `FakeInformerFor` takes a context'
    kind: usage-changed
    keys: [FakeInformerFor]
    imports: { context: context }
    fixTitle: Pass a context
    cases:
      - match: $informers.FakeInformerFor($object)
        where: { informers: [~/pkg/cache/informertest.FakeInformers] }
        replace: $informers.FakeInformerFor(context.TODO(), $object)
    safety: safe
    message: Since controller-runtime 0.16, `FakeInformerFor` takes a context first.
    remedy: Passes `context.TODO()`.

manual:
  - title: Modules that use the old gnostic types
    ifPresent: [kustomize/kyaml, kustomize/api, google/gnostic]
    text: >-
      The OpenAPI types of client-go and kube-openapi now come from `gnostic-models`. A module that hands them those of
      `gnostic` stops compiling, as kyaml v0.13 does. Raise `sigs.k8s.io/kustomize/api` and `kyaml` to the versions that
      `k8s.io/cli-runtime` requires.
  - title: Two reconcilers for one controller
    ifPresent: WithOptions
    text: Passing one to `Complete` and another in `WithOptions` is an error.
  - title: Paged lists from the cache
    ifPresent: Continue
    text: Setting `Continue` on a cached list is an error.

expect:
  - title: Reads outside the watched namespace fail
    text: A cache of one namespace answers a read in another with an error, where it used to find nothing.
