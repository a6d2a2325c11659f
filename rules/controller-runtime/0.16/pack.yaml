format: 2
id: controller-runtime-0.16
version: '0.16.0'
target: '0.16.6'
proof: >-
  Written from a comparison of the exported API with the release before. Each example passes Go's type checker against
  that release, and each fixed one against v0.16.6.
  Each safe fix that changes a statement is run before and after, and behaves the same.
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
        fields: { MetricsBindAddress: BindAddress }
        into: [{ field: Metrics, empty: 'metricsserver.Options{}' }]
        with: { old: '`MetricsBindAddress`', new: Metrics.BindAddress }

      - name: webhook-options
        fields: { CertDir: CertDir, Host: Host, Port: Port, TLSOpts: TLSOpts }
        into: [{ field: WebhookServer, empty: 'webhook.NewServer(webhook.Options{})' }]
        precedence: parent
        reviewIf: [name: AndFrom]
        validFrom: '0.15.0'
        with: { old: This option, new: WebhookServer }
        remedy: >-
          Moves `Port`, `Host`, `CertDir` and `TLSOpts` into a new server. Beside an existing `WebhookServer` they had no
          effect, and are deleted.

      - name: namespace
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
          Moves the value to `Cache.DefaultNamespaces`. An empty name meant every namespace, and as a key it would
          break lists in one namespace, so a value that may be empty gets a check.

      - name: sync-period
        fields: { SyncPeriod: SyncPeriod }
        into: *cache
        validFrom: '0.15.0'
        with: { old: '`SyncPeriod`', new: Cache.SyncPeriod }

      - name: disable-cache-for
        types: *both
        fields: { ClientDisableCacheFor: DisableFor }
        into: [{ field: Client, empty: 'client.Options{}' }, { field: Cache, empty: '&client.CacheOptions{}' }]
        precedence: both
        validFrom: '0.15.0'
        with: { old: '`ClientDisableCacheFor`', new: Client.Cache.DisableFor }
        remedy: >-
          Moves the value to `Client.Cache.DisableFor`. A manager stores its own cache in `Client.Cache`, so a second one
          that is built from the same options would read the first one's cluster. Where that may happen, this needs review.

      - name: dry-run-client
        types: *both
        fields: { DryRunClient: DryRun }
        into: [{ field: Client, empty: 'client.Options{}' }]
        unset: nil
        values: [{ match: 'false' }, { match: $enabled, replace: '&[]bool{$enabled}[0]' }]
        validFrom: '0.15.0'
        with: { old: '`DryRunClient`', new: Client.DryRun }

      - name: cache-namespaces
        types: [~/pkg/cache.Options]
        fields: { Namespaces: DefaultNamespaces }
        values:
          - { match: '[]string{""}', replace: nil }
          - { match: '[]string{"$namespace"}', replace: 'map[string]cache.Config{$namespace: {}}' }
          - { match: '[]string{$namespace}', replace: *oneNamespace }
          - match: $namespaces
            replace: "func(namespaces []string) map[string]cache.Config {\n\tconfigs := map[string]cache.Config{}\n\tfor _, namespace := range namespaces {\n\t\tif namespace == cache.AllNamespaces {\n\t\t\treturn nil\n\t\t}\n\t\tconfigs[namespace] = cache.Config{}\n\t}\n\treturn configs\n}($namespaces)"
        with: { old: '`cache.Options.Namespaces`', new: DefaultNamespaces }

      - name: cache-deep-copy
        types: [~/pkg/cache.Options]
        fields: { UnsafeDisableDeepCopy: DefaultUnsafeDisableDeepCopy }
        with: { old: '`cache.Options.UnsafeDisableDeepCopy`', new: DefaultUnsafeDisableDeepCopy }

      - name: dest-writter
        types: [~/pkg/log/zap.Options]
        fields: { DestWritter: DestWriter }
        validFrom: '0.15.0'
        with: { old: '`DestWritter`', new: DestWriter }

  - name: multi-namespaced-cache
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
      Writes out what it did. An empty list stays an error, since an empty `DefaultNamespaces` means every namespace.
      Setting the manager's `Cache.DefaultNamespaces` instead is shorter.

  - name: fake-client-with-scheme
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

  - name: metrics-extra-handler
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
    remedy: Calls `AddMetricsServerExtraHandler`. The first patches of 0.16 have only `Metrics.ExtraHandlers`.

  - name: controllerutil-object
    kind: symbol-removed
    symbols: [~/pkg/controller/controllerutil.Object]
    to: client.Object
    imports: *imports
    validFrom: '0.15.0'
    safety: safe
    message: '`controllerutil.Object` was removed in controller-runtime 0.16.'
    remedy: Uses `client.Object`, of which it was an alias.

  - name: metrics-listener
    kind: symbol-removed
    symbols: [~/pkg/metrics.NewListener, ~/pkg/metrics.DefaultBindAddress]
    message: This name left `pkg/metrics` in controller-runtime 0.16.
    remedy: Use the package `pkg/metrics/server`.

  - kind: field-removed
    fields: ['{{field}}']
    message: '`{{field}}` was removed in controller-runtime 0.16.'
    rows:
      - name: api-server-flags
        types: [~/pkg/envtest.Environment]
        with: { field: KubeAPIServerFlags }
        remedy: Set each flag with `ControlPlane.GetAPIServer().Configure()`.
      - name: tls-min-version
        types: [~/pkg/webhook.Options]
        with: { field: TLSMinVersion }
        remedy: Set `MinVersion` in a function among `TLSOpts`.

manual:
  - title: Your own caches and fake informers
    text: '`GetInformer` and `GetInformerForKind` take options, and `FakeInformerFor` takes a context.'
  - title: Two reconcilers for one controller
    text: Passing one to `Complete` and another in `WithOptions` is an error.
  - title: Paged lists from the cache
    text: Setting `Continue` on a cached list is an error.

expect:
  - title: Reads outside the watched namespace fail
    text: A cache of one namespace answers a read in another with an error, where it used to find nothing.
