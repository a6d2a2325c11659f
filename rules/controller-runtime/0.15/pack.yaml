format: 2
id: controller-runtime-0.15
version: '0.15.0'
target: '0.15.3'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one against v0.15.3.
  Where a safe fix changes a statement, the example is run before and after it, and behaves the same.
guide:
  title: controller-runtime v0.15.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.15.0
requires:
  go: '1.20'
  k8s.io/api: v0.27.7
  k8s.io/apiextensions-apiserver: v0.27.7
  k8s.io/apimachinery: v0.27.7
  k8s.io/apiserver: v0.27.7
  k8s.io/client-go: v0.27.7
  k8s.io/component-base: v0.27.7
summary: Watches, event handlers, validators and the webhook server change shape, and dependency injection is gone.

rules:
  - name: validator-warnings
    title: 'Webhooks: validation methods also return warnings'
    kind: ./validator-warnings.ts
    message: Since controller-runtime 0.15, validation methods return `admission.Warnings` before the error.
    details: >-
      A type whose methods return only an error is no longer a validator. Unless the code asserts the interface, it
      still compiles and validates nothing.
    remedy: Adds the result to all three methods, to each of their `return` statements and to their callers.
    guide: { source: v0.15.3/pkg/webhook/admission/validator.go, symbol: admission.Validator.ValidateCreate }

  - name: map-func-context
    title: 'Handlers: a map function takes a context'
    kind: ./map-func-context.ts
    message: Since controller-runtime 0.15, a map function takes a context first.
    remedy: Adds the parameter to a function literal, and wraps any other function.

  - name: handler-context
    title: 'Handlers: event handlers take a context'
    kind: ./handler-context.ts
    message: Since controller-runtime 0.15, an event handler takes a context first.
    remedy: Adds the parameter, and passes `context.TODO()` wherever the method is called directly.

  - name: source-kind
    title: 'Sources: `source.Kind` became a function'
    kind: usage-changed
    keys: [Kind]
    ownedBy: manager
    risk: it will watch another cluster if the controller belongs to another manager
    imports: &imports
      admission: ~/pkg/webhook/admission
      apiutil: ~/pkg/client/apiutil
      conversion: ~/pkg/webhook/conversion
      handler: ~/pkg/handler
      source: ~/pkg/source
      webhook: ~/pkg/webhook
    cases:
      - match: '$builder.Watches(&source.Kind{Type: $object}, $rest...)'
        replace: $builder.Watches($object, $rest...)
      - match: '&source.Kind{Type: $object}'
        find: &manager
          manager: [~.Manager, ~/pkg/manager.Manager, ~.NewManager(), ~/pkg/manager.New()]
        replace: source.Kind($manager.GetCache(), $object)
      - match: source.Kind{$fields...}
    safety: safe
    message: '`source.Kind` is a function since controller-runtime 0.15, and the builder watches objects directly.'
    remedy: >-
      Passes the object to `Watches`. Elsewhere, calls `source.Kind` with the cache of the manager in scope. That needs
      review unless the same function builds the controller from that manager.
    guide: { source: v0.15.3/pkg/builder/controller.go, symbol: builder.Builder.Watches, keywords: [defines] }

  - name: kind-with-cache
    title: 'Sources: `NewKindWithCache` was removed'
    kind: usage-changed
    keys: [NewKindWithCache]
    reviewIf: [name: OnlyMetadata]
    risk: '`OnlyMetadata`, which this source used to ignore, will take effect'
    imports: *imports
    cases:
      - match: source.NewKindWithCache($object, $cache)
        replace: source.Kind($cache, $object)
    safety: safe
    message: '`source.NewKindWithCache` was removed in controller-runtime 0.15.'
    remedy: Calls `source.Kind`.
    guide: { source: v0.15.3/pkg/source/source.go, symbol: source.Kind }

  - name: watches-source
    title: 'Controller builder: `Watches` takes an object, not a source'
    kind: usage-changed
    keys: [Watches]
    triggers: [[Watches], [/pkg/source]]
    fixTitle: Call `WatchesRawSource`
    cases:
      - match: $builder.Watches($source, $rest...)
        where:
          source:
            - ~/pkg/source.Channel
            - ~/pkg/source.Func
            - ~/pkg/source.Func()
            - ~/pkg/source.Informer
            - ~/pkg/source.Kind()
            - ~/pkg/source.Source
        replace: $builder.WatchesRawSource($source, $rest...)
    safety: safe
    message: Since controller-runtime 0.15, `Watches` takes an object and not a source.
    remedy: Calls `WatchesRawSource`.
    guide: { source: v0.15.3/pkg/builder/controller.go, symbol: builder.Builder.WatchesRawSource }

  - name: enqueue-for-owner
    title: 'Handlers: `EnqueueRequestForOwner` became a function'
    kind: usage-changed
    keys: [EnqueueRequestForOwner]
    ownedBy: manager
    risk: owners may be missed if the controller belongs to another manager
    imports: *imports
    cases:
      - match: '&handler.EnqueueRequestForOwner{OwnerType: $owner, IsController: true}'
        find: *manager
        replace: handler.EnqueueRequestForOwner($manager.GetScheme(), $manager.GetRESTMapper(), $owner, handler.OnlyControllerOwner())
      - match: '&handler.EnqueueRequestForOwner{OwnerType: $owner, IsController: false}'
        find: *manager
        replace: &anyOwner handler.EnqueueRequestForOwner($manager.GetScheme(), $manager.GetRESTMapper(), $owner)
      - match: '&handler.EnqueueRequestForOwner{OwnerType: $owner}'
        find: *manager
        replace: *anyOwner
      - match: handler.EnqueueRequestForOwner{$fields...}
    safety: safe
    message: '`handler.EnqueueRequestForOwner` is a function since controller-runtime 0.15.'
    remedy: Calls it with the scheme and the mapper of the manager in scope.

  - kind: package-removed
    message: The package `{{package}}` was removed in controller-runtime 0.15.
    rows:
      - name: inject-package
        title: 'Injection: the package `inject` was removed'
        package: ~/pkg/runtime/inject
        with: { package: inject }
        remedy: Set clients, schemes and decoders as fields when you build each value.
        guide: { source: v0.14.6/pkg/runtime/inject/inject.go, symbol: inject }
        correction: &late The removal came in 0.15, not in 0.10.
      - name: admissiontest-package
        title: 'Webhooks: the package `admissiontest` was removed'
        package: ~/pkg/webhook/admission/admissiontest
        with: { package: admissiontest }
        remedy: Write a fake validator of your own.

  - name: new-decoder
    title: 'Webhooks: `NewDecoder` no longer returns an error'
    kind: usage-changed
    keys: [NewDecoder]
    triggers: [[NewDecoder], [/pkg/webhook/]]
    imports: *imports
    fixTitle: Stop expecting an error
    cases:
      - { form: statement, match: '$name, $err := admission.NewDecoder(nil)', noFix: &nilScheme Pass a scheme. A nil one now panics. }
      - { form: statement, match: '$name, $err = admission.NewDecoder(nil)', noFix: *nilScheme }
      - { form: statement, match: '$name, _ := admission.NewDecoder($scheme)', replace: '$name := admission.NewDecoder($scheme)' }
      - { form: statement, match: '$name, _ = admission.NewDecoder($scheme)', replace: '$name = admission.NewDecoder($scheme)' }
      - form: statement
        match: $name, $err := admission.NewDecoder($scheme)
        replace: $name, $err := admission.NewDecoder($scheme), error(nil)
      - form: statement
        match: $name, $err = admission.NewDecoder($scheme)
        replace: $name, $err = admission.NewDecoder($scheme), nil
      - { form: statement, match: '$name, $err := conversion.NewDecoder($scheme)' }
    safety: safe
    message: Since controller-runtime 0.15, `NewDecoder` returns no error.
    remedy: Deletes the `_` that took the error. If a variable took it, sets that to nil, so that the code after it can stay.

  - name: webhook-scheme
    title: 'Webhooks: constructors take a scheme'
    kind: usage-changed
    keys: [DefaultingWebhookFor, ValidatingWebhookFor, WithCustomDefaulter, WithCustomValidator]
    imports: *imports
    fixTitle: Pass the manager's scheme
    ownedBy: manager
    risk: &otherScheme requests may not decode if another manager serves this webhook
    cases:
      - match: admission.DefaultingWebhookFor($object)
        find: *manager
        replace: admission.DefaultingWebhookFor($manager.GetScheme(), $object)
      - match: admission.ValidatingWebhookFor($object)
        find: *manager
        replace: admission.ValidatingWebhookFor($manager.GetScheme(), $object)
      - match: admission.WithCustomDefaulter($object, $defaulter)
        find: *manager
        replace: admission.WithCustomDefaulter($manager.GetScheme(), $object, $defaulter)
      - match: admission.WithCustomValidator($object, $validator)
        find: *manager
        replace: admission.WithCustomValidator($manager.GetScheme(), $object, $validator)
    safety: safe
    message: Since controller-runtime 0.15, the constructors of admission webhooks take a scheme first.
    remedy: Passes the scheme of the manager in scope.

  - name: webhook-server
    title: 'Webhook server: `webhook.Server` became an interface'
    kind: usage-changed
    keys: [Server]
    imports: *imports
    cases:
      - match: '&webhook.Server{$fields...}'
        replace: webhook.NewServer(webhook.Options{$fields...})
      - match: webhook.Server{$fields...}
      - { form: type, match: '*webhook.Server', replace: webhook.Server }
    safety: safe
    message: '`webhook.Server` is an interface since controller-runtime 0.15.'
    remedy: Builds the server with `webhook.NewServer`, and drops the pointer from the type.
    guide: { source: v0.15.3/pkg/webhook/server.go, symbol: webhook.NewServer }

  - name: webhook-server-field
    title: 'Webhook server: its fields moved to `webhook.Options`'
    kind: usage-changed
    keys: [CertDir, CertName, ClientCAName, Host, KeyName, Port, TLSMinVersion, TLSOpts]
    triggers: [[GetWebhookServer]]
    cases:
      - match: $server.CertDir
        where: &server
          server:
            - ~.Manager.GetWebhookServer()
            - ~.NewManager().GetWebhookServer()
            - ~/pkg/manager.Manager.GetWebhookServer()
            - ~/pkg/manager.New().GetWebhookServer()
      - { match: $server.CertName, where: *server }
      - { match: $server.ClientCAName, where: *server }
      - { match: $server.Host, where: *server }
      - { match: $server.KeyName, where: *server }
      - { match: $server.Port, where: *server }
      - { match: $server.TLSMinVersion, where: *server }
      - { match: $server.TLSOpts, where: *server }
    message: Since controller-runtime 0.15, the manager's webhook server has no fields.
    remedy: >-
      Put the value in `webhook.Options`, pass those to `webhook.NewServer`, and set the result as the manager's
      `WebhookServer`.

  - name: conversion-webhook
    title: 'Conversion: `conversion.Webhook` was removed'
    kind: usage-changed
    keys: [Webhook]
    ownedBy: manager
    risk: *otherScheme
    imports: *imports
    cases:
      - match: '&conversion.Webhook{}'
        find: *manager
        replace: conversion.NewWebhookHandler($manager.GetScheme())
    safety: safe
    message: '`conversion.Webhook` was removed in controller-runtime 0.15.'
    remedy: Calls `conversion.NewWebhookHandler` with the scheme of the manager in scope.

  - name: http-client
    title: 'Client: REST mappers and REST clients need an HTTP client'
    kind: usage-changed
    keys: [NewDiscoveryRESTMapper, NewDynamicRESTMapper, RESTClientForGVK]
    imports: *imports
    fixTitle: Pass the HTTP client
    cases:
      - match: apiutil.NewDynamicRESTMapper($manager.GetConfig())
        where: *manager
        replace: apiutil.NewDynamicRESTMapper($manager.GetConfig(), $manager.GetHTTPClient())
      - match: apiutil.NewDynamicRESTMapper($config)
      - match: apiutil.NewDiscoveryRESTMapper($config)
      - match: apiutil.RESTClientForGVK($kind, $unstructured, $config, $codecs)
    safety: safe
    message: Since controller-runtime 0.15, the functions that build a REST mapper or a REST client also take an HTTP client.
    remedy: >-
      Passes `GetHTTPClient()` where the config is the manager's. For any other config, build a client with
      `rest.HTTPClientFor`.

  - kind: symbol-removed
    rows:
      - name: cache-builder
        title: 'Cache: `BuilderWithOptions` and its option types were removed'
        symbols:
          - ~/pkg/cache.BuilderWithOptions
          - ~/pkg/cache.DisableDeepCopyByObject
          - ~/pkg/cache.ObjectAll
          - ~/pkg/cache.ObjectSelector
          - ~/pkg/cache.SelectorsByObject
          - ~/pkg/cache.TransformByObject
        message: '`cache.BuilderWithOptions` and the types of its options were removed in controller-runtime 0.15.'
        remedy: Set the manager's `Cache` option, with selectors and transforms under `ByObject`.
      - name: delegating-client
        title: 'Client: the delegating client was removed'
        symbols:
          - ~/pkg/client.NewDelegatingClient
          - ~/pkg/client.NewDelegatingClientInput
          - ~/pkg/cluster.ClientBuilderWithOptions
          - ~/pkg/cluster.ClientOptions
          - ~/pkg/cluster.DefaultNewClient
          - ~/pkg/cluster.NewClientFunc
        message: The delegating client, and the functions and types that built it, were removed in controller-runtime 0.15.
        remedy: Use `client.New`, with the cache and the uncached types in `client.Options.Cache`.
      - name: mapper-options
        title: 'REST mapper: the dynamic mapper''s options were removed'
        symbols:
          - ~/pkg/client/apiutil.DynamicRESTMapperOption
          - ~/pkg/client/apiutil.WithCustomMapper
          - ~/pkg/client/apiutil.WithExperimentalLazyMapper
          - ~/pkg/client/apiutil.WithLazyDiscovery
          - ~/pkg/client/apiutil.WithLimiter
        message: The options of `NewDynamicRESTMapper` were removed in controller-runtime 0.15.
        remedy: Pass an HTTP client in place of the options. The mapper now always looks a group up when it is first needed.
      - name: decoder-injector
        title: 'Injection: decoders are no longer injected'
        symbols: [~/pkg/webhook/admission.DecoderInjector, ~/pkg/webhook/admission.InjectDecoderInto]
        message: '`DecoderInjector` and `InjectDecoderInto` were removed in controller-runtime 0.15.'
        remedy: Give the handler `admission.NewDecoder(mgr.GetScheme())` when you build it.
      - name: latency-metric
        title: 'Metrics: the request latency metric was removed'
        symbols:
          - ~/pkg/metrics.LatencyAdapter
          - ~/pkg/metrics.LatencyKey
          - ~/pkg/metrics.RequestLatency
          - ~/pkg/metrics.RestClientSubsystem
          - ~/pkg/metrics.ResultKey
        message: The REST client's latency metric, and the constants beside it, were removed in controller-runtime 0.15.
        remedy: Register a histogram of your own with the `metrics` package of client-go.
      - name: delegating-log-sink
        title: 'Logging: `DelegatingLogSink` was removed'
        symbols: [~/pkg/log.DelegatingLogSink, ~/pkg/log.NewDelegatingLogSink]
        message: '`log.DelegatingLogSink` and its constructor were removed in controller-runtime 0.15.'
        remedy: Use `log.SetLogger`, or a `logr.LogSink` of your own.

  - name: cache-by-object
    title: 'Cache: selectors and transforms moved to `ByObject`'
    kind: field-removed
    types: [~/pkg/cache.Options]
    fields: [DefaultSelector, SelectorsByObject, TransformByObject, UnsafeDisableDeepCopyByObject]
    message: This field of `cache.Options` was removed in controller-runtime 0.15.
    remedy: Use `ByObject`, `DefaultLabelSelector` and `DefaultFieldSelector`.
    guide: { source: v0.15.3/pkg/cache/cache.go, symbol: cache.Options.ByObject }

  - kind: field-moved
    safety: safe
    message: '`{{old}}` became `{{new}}` in controller-runtime 0.15.'
    remedy: Uses `{{new}}`.
    rows:
      - name: cache-resync
        title: 'Cache: `Resync` became `SyncPeriod`'
        types: [~/pkg/cache.Options]
        fields: { Resync: SyncPeriod }
        with: { old: cache.Options.Resync, new: SyncPeriod }
      - name: cache-namespace
        title: 'Cache: `Namespace` became `Namespaces`'
        types: [~/pkg/cache.Options]
        fields: { Namespace: Namespaces }
        values: [{ match: $namespace, replace: '[]string{$namespace}' }]
        with: { old: cache.Options.Namespace, new: Namespaces }
        guide: { source: v0.15.3/pkg/cache/cache.go, symbol: cache.Options.Namespaces }
      - name: client-opts
        title: 'Client: `Opts` became `WarningHandler`'
        types: [~/pkg/client.Options]
        fields: { Opts: WarningHandler }
        with: { old: client.Options.Opts, new: WarningHandler }

  - name: client-methods
    title: 'Client: the interface has two more methods'
    kind: method-required
    interfaces: [~/pkg/client.Client, ~/pkg/client.WithWatch]
    methods: [GroupVersionKindFor, IsObjectNamespaced]
    without:
      - ~/pkg/client.Reader
      - ~/pkg/client.StatusClient
      - ~/pkg/client.SubResourceClientConstructor
      - ~/pkg/client.Writer
    recognise: { methods: [DeleteAllOf, Get, RESTMapper, Scheme], parameter: ~/pkg/client.DeleteAllOfOption }
    message: Since controller-runtime 0.15, a client also needs `GroupVersionKindFor` and `IsObjectNamespaced`.
    remedy: Add the methods, or embed a `client.Client`. If the type is a generated mock, generate it again.

  - name: cluster-http-client
    title: 'Manager: the interface also has `GetHTTPClient`'
    kind: method-required
    interfaces: [~.Manager, ~/pkg/manager.Manager, ~/pkg/cluster.Cluster]
    methods: [GetHTTPClient]
    recognise: { methods: [AddHealthzCheck, Elected, GetConfig], parameter: ~/pkg/healthz.Checker }
    message: Since controller-runtime 0.15, a manager or cluster also needs `GetHTTPClient`.
    remedy: Add the method, or embed the interface.

  - name: controller-options-method
    title: 'Manager: `GetControllerOptions` returns `config.Controller`'
    kind: method-changed
    interfaces: [~.Manager, ~/pkg/manager.Manager]
    methods: [GetControllerOptions]
    parameters: []
    results: [~/pkg/config/v1alpha1.ControllerConfigurationSpec]
    alongside: [GetConfig]
    message: Since controller-runtime 0.15, a manager's `GetControllerOptions` returns a `config.Controller`.
    remedy: Change the result. If the type is a generated mock, generate it again.

  - kind: field-retyped
    title: 'Manager: the option `{{field}}` has another type'
    types: [~.Options, ~/pkg/manager.Options, ~/pkg/cluster.Options]
    fields: ['{{field}}']
    message: Since controller-runtime 0.15, `{{field}}` {{change}}.
    rows:
      - name: controller-option
        old: [~/pkg/config/v1alpha1.ControllerConfigurationSpec]
        with: { field: Controller, change: is a `config.Controller` }
        remedy: Use that type, whose `CacheSyncTimeout` is no pointer.
      - name: mapper-provider
        old: [func(_)]
        with: { field: MapperProvider, change: also takes an HTTP client }
        remedy: Add the parameter, and pass it to the mapper.
      - name: new-client
        old: ['func(_, _, _, _)']
        with: { field: NewClient, change: takes only a config and the client's options }
        remedy: The cache and the uncached types are in `options.Cache`. To read past the cache, set that to nil.

  - name: standalone-scheme
    title: 'Webhooks: `StandaloneOptions.Scheme` was removed'
    kind: field-removed
    types: [~/pkg/webhook/admission.StandaloneOptions]
    fields: [Scheme]
    message: '`StandaloneOptions.Scheme` was removed in controller-runtime 0.15.'
    remedy: Give the scheme to the handler's decoder.

  - name: set-fields
    title: 'Injection: `SetFields` was removed'
    kind: usage-changed
    keys: [SetFields]
    triggers: [[SetFields], [sigs.k8s.io/controller-runtime]]
    cases: [{ match: $manager.SetFields, where: *manager }]
    message: The manager's `SetFields` was removed in controller-runtime 0.15.
    remedy: Set clients, schemes and decoders as fields when you build each value.
    guide: { source: v0.14.6/pkg/cluster/cluster.go, symbol: cluster.Cluster.SetFields }
    correction: *late

manual:
  - title: Status writes that a fake client gets from other packages
    ifPresent: pkg/client/fake
    text: >-
      A helper such as `controllerutil.CreateOrPatch` also needs the type in `WithStatusSubresource`. Only the writes
      in the test's own package are reported.
  - title: Tests that set a deletion timestamp through the fake client
    ifPresent: [DeletionTimestamp, SetDeletionTimestamp]
    text: '`Create` drops it, and `Update` and `Patch` refuse to change it. Give the object a finalizer, and call `Delete`.'
  - title: Tests that read denials
    ifPresent: Result.Reason
    text: The text of a denial is in `Result.Message`, and no longer in `Result.Reason`.
  - title: Dashboards of the REST client
    text: The request latency metric and its adapter were dropped.
