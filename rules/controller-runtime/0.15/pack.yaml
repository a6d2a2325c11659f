format: 2
id: controller-runtime-0.15
version: '0.15.0'
target: '0.15.3'
proof: >-
  Written from a comparison of the exported API with the release before. Each example passes Go's type checker against
  that release, and each fixed one against v0.15.3.
  Each safe fix that changes a statement is run before and after, and behaves the same.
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
    kind: ./validator-warnings.ts
    message: Since controller-runtime 0.15, validation methods return `admission.Warnings` before the error.
    details: A type that keeps the old results is no validator. Without an assertion that compiles, and validates nothing.
    remedy: Adds the result to all three methods, to each of their `return` statements and to their callers.

  - name: map-func-context
    kind: ./map-func-context.ts
    message: Since controller-runtime 0.15, a map function takes a context first.
    remedy: Adds the parameter to a function literal, and wraps any other function.

  - name: handler-context
    kind: ./handler-context.ts
    message: Since controller-runtime 0.15, an event handler takes a context first.
    remedy: Adds the parameter, and passes `context.TODO()` wherever the method is called directly.

  - name: source-kind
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

  - name: kind-with-cache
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

  - name: watches-source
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

  - name: enqueue-for-owner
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
        package: ~/pkg/runtime/inject
        with: { package: inject }
        remedy: Set clients, schemes and decoders as fields when you build each value.
      - name: admissiontest-package
        package: ~/pkg/webhook/admission/admissiontest
        with: { package: admissiontest }
        remedy: Write a fake validator of your own.

  - name: inject-method
    kind: ./inject-methods.ts
    impact: silent
    message: Since controller-runtime 0.15, nothing calls this method.
    details: The field that it sets stays nil, so the first request or reconcile that uses it panics.
    remedy: Set the field where the value is built, for a decoder with `admission.NewDecoder(mgr.GetScheme())`.

  - name: new-decoder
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
    remedy: Drops a blank result. An error variable is set to nil, so that the code after it can stay.

  - name: webhook-scheme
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
    message: Since controller-runtime 0.15, this constructor takes a scheme first.
    remedy: Passes the scheme of the manager in scope.

  - name: webhook-server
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

  - name: webhook-server-field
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
    remedy: Put the value in `webhook.Options`, and give `webhook.NewServer` of them to the manager as `WebhookServer`.

  - name: conversion-webhook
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
    message: Since controller-runtime 0.15, this function also takes an HTTP client.
    remedy: Passes the manager's client with the manager's config. For any other config, use `rest.HTTPClientFor`.

  - kind: symbol-removed
    message: This name was removed in controller-runtime 0.15.
    rows:
      - name: cache-builder
        symbols:
          - ~/pkg/cache.BuilderWithOptions
          - ~/pkg/cache.DisableDeepCopyByObject
          - ~/pkg/cache.ObjectAll
          - ~/pkg/cache.ObjectSelector
          - ~/pkg/cache.SelectorsByObject
          - ~/pkg/cache.TransformByObject
        remedy: Set the manager's `Cache` option, with selectors and transforms under `ByObject`.
      - name: delegating-client
        symbols:
          - ~/pkg/client.NewDelegatingClient
          - ~/pkg/client.NewDelegatingClientInput
          - ~/pkg/cluster.ClientBuilderWithOptions
          - ~/pkg/cluster.ClientOptions
          - ~/pkg/cluster.DefaultNewClient
          - ~/pkg/cluster.NewClientFunc
        remedy: Use `client.New`, with the cache and the uncached types in `client.Options.Cache`.
      - name: mapper-options
        symbols:
          - ~/pkg/client/apiutil.DynamicRESTMapperOption
          - ~/pkg/client/apiutil.WithCustomMapper
          - ~/pkg/client/apiutil.WithExperimentalLazyMapper
          - ~/pkg/client/apiutil.WithLazyDiscovery
          - ~/pkg/client/apiutil.WithLimiter
        remedy: The dynamic mapper is always lazy. Pass it an HTTP client in place of the options.
      - name: decoder-injector
        symbols: [~/pkg/webhook/admission.DecoderInjector, ~/pkg/webhook/admission.InjectDecoderInto]
        remedy: Give the handler `admission.NewDecoder(mgr.GetScheme())` when you build it.
      - name: latency-metric
        symbols:
          - ~/pkg/metrics.LatencyAdapter
          - ~/pkg/metrics.LatencyKey
          - ~/pkg/metrics.RequestLatency
          - ~/pkg/metrics.RestClientSubsystem
          - ~/pkg/metrics.ResultKey
        remedy: Register a histogram of your own with the `metrics` package of client-go.
      - name: delegating-log-sink
        symbols: [~/pkg/log.DelegatingLogSink, ~/pkg/log.NewDelegatingLogSink]
        remedy: Use `log.SetLogger`, or a `logr.LogSink` of your own.

  - name: cache-by-object
    kind: field-removed
    types: [~/pkg/cache.Options]
    fields: [DefaultSelector, SelectorsByObject, TransformByObject, UnsafeDisableDeepCopyByObject]
    message: This field of `cache.Options` was removed in controller-runtime 0.15.
    remedy: Use `ByObject`, `DefaultLabelSelector` and `DefaultFieldSelector`.

  - kind: field-moved
    safety: safe
    message: '`{{old}}` became `{{new}}` in controller-runtime 0.15.'
    remedy: Uses `{{new}}`.
    rows:
      - name: cache-resync
        types: [~/pkg/cache.Options]
        fields: { Resync: SyncPeriod }
        with: { old: cache.Options.Resync, new: SyncPeriod }
      - name: cache-namespace
        types: [~/pkg/cache.Options]
        fields: { Namespace: Namespaces }
        values: [{ match: $namespace, replace: '[]string{$namespace}' }]
        with: { old: cache.Options.Namespace, new: Namespaces }
      - name: client-opts
        types: [~/pkg/client.Options]
        fields: { Opts: WarningHandler }
        with: { old: client.Options.Opts, new: WarningHandler }

  - name: client-methods
    kind: method-required
    interfaces: [~/pkg/client.Client, ~/pkg/client.WithWatch]
    methods: [GroupVersionKindFor, IsObjectNamespaced]
    recognise: { methods: [DeleteAllOf, Get, RESTMapper, Scheme], parameter: ~/pkg/client.DeleteAllOfOption }
    message: Since controller-runtime 0.15, a client also needs `GroupVersionKindFor` and `IsObjectNamespaced`.
    remedy: Add the methods, embed a `client.Client`, or generate the mock again.

  - name: cluster-http-client
    kind: method-required
    interfaces: [~.Manager, ~/pkg/manager.Manager, ~/pkg/cluster.Cluster]
    methods: [GetHTTPClient]
    message: Since controller-runtime 0.15, a manager or cluster also needs `GetHTTPClient`.
    remedy: Add the method, or embed the interface.

  - name: set-fields
    kind: usage-changed
    keys: [SetFields]
    triggers: [[SetFields], [sigs.k8s.io/controller-runtime]]
    cases: [{ match: $manager.SetFields, where: *manager }]
    message: The manager's `SetFields` was removed in controller-runtime 0.15.
    remedy: Set clients, schemes and decoders as fields when you build each value.

manual:
  - title: Options whose types changed
    text: >-
      The manager's `Controller` is a `config.Controller`, `NewClient` is a `client.NewClientFunc`, and
      `MapperProvider` also takes an HTTP client. The compiler points at each.
  - title: Tests with the fake client
    text: >-
      Status updates work only for types given to `WithStatusSubresource`, and an object with a deletion timestamp
      needs a finalizer.
  - title: Tests that read denials
    text: The text of a denial is in `Result.Message`, and no longer in `Result.Reason`.
  - title: Dashboards of the REST client
    text: The request latency metric and its adapter were dropped.
