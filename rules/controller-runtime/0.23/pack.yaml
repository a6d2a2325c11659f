format: 2
id: controller-runtime-0.23
version: '0.23.0'
target: '0.23.3'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one against v0.23.3.
  Where a safe fix changes a statement, the example is run before and after it, and behaves the same.
guide:
  title: controller-runtime v0.23.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.23.0
requires:
  go: '1.25.0'
  k8s.io/api: v0.35.0
  k8s.io/apiextensions-apiserver: v0.35.0
  k8s.io/apimachinery: v0.35.0
  k8s.io/apiserver: v0.35.0
  k8s.io/client-go: v0.35.0
  k8s.io/component-base: v0.35.0
summary: The webhook builder is generic and takes its object up front, and controllers use the priority queue by default.

rules:
  - name: webhook-builder-object
    title: 'Webhook builder: it takes the object, and `For` was removed'
    kind: ./generic-builder.ts
    message: Since controller-runtime 0.23, the webhook builder takes the object itself, and `For` is gone.
    remedy: >-
      Passes the object to the constructor, and calls `WithCustomDefaulter` and `WithCustomValidator`, which take your
      existing methods. Both are deprecated: to do without them, give the methods typed parameters.

  - name: untyped-webhook
    title: 'Webhook builder: `WithDefaulter` and `WithValidator` need typed methods'
    kind: ./untyped-webhook.ts
    message: Since controller-runtime 0.23, `WithDefaulter` and `WithValidator` need methods that take the object's own type.
    remedy: Calls `WithCustomDefaulter` or `WithCustomValidator`, which still take `runtime.Object`.

  - name: webhook-builder-type
    title: 'Webhook builder: `WebhookBuilder` has a type parameter'
    kind: usage-changed
    keys: [WebhookBuilder]
    imports: &imports
      builder: ~/pkg/builder
      conversion: ~/pkg/webhook/conversion
    cases: [{ form: type, match: '*builder.WebhookBuilder' }]
    message: '`builder.WebhookBuilder` has a type parameter since controller-runtime 0.23.'
    remedy: Add the type of the object, as in `*builder.WebhookBuilder[*v1.Cache]`.

  - name: conversion-registry
    title: 'Conversion: `NewWebhookHandler` takes a registry'
    kind: usage-changed
    keys: [NewWebhookHandler]
    fixTitle: Pass a registry
    imports: *imports
    cases:
      - match: conversion.NewWebhookHandler($manager.GetScheme())
        where: { manager: [~.Manager, ~/pkg/manager.Manager, ~.NewManager(), ~/pkg/manager.New()] }
        replace: conversion.NewWebhookHandler($manager.GetScheme(), $manager.GetConverterRegistry())
      - match: conversion.NewWebhookHandler($scheme)
        replace: conversion.NewWebhookHandler($scheme, conversion.NewRegistry())
    safety: safe
    message: Since controller-runtime 0.23, `NewWebhookHandler` also takes a registry of converters.
    remedy: Passes the manager's registry where the scheme is the manager's, and otherwise an empty registry.

  - kind: method-required
    methods: ['{{method}}']
    message: Since controller-runtime 0.23, {{owner}} also needs `{{method}}`.
    remedy: Add the method. If the type is a generated mock, generate it again.
    rows:
      - name: subresource-apply
        title: 'Client: status and subresource writers also need `Apply`'
        interfaces: [~/pkg/client.StatusWriter, ~/pkg/client.SubResourceClient, ~/pkg/client.SubResourceWriter]
        recognise: { methods: [Patch, Create, Update], parameter: ~/pkg/client.SubResourcePatchOption }
        lastParameter: ~/pkg/client.SubResourceApplyOption
        without: [~/pkg/client.SubResourceReader]
        with: { owner: a status or subresource writer, method: Apply }
      - name: get-event-recorder
        title: 'Manager: the interface also has `GetEventRecorder`'
        interfaces: [~.Manager, ~/pkg/manager.Manager, ~/pkg/cluster.Cluster, ~/pkg/recorder.Provider]
        recognise: &manager { methods: [AddHealthzCheck, Elected, GetConfig], parameter: ~/pkg/healthz.Checker }
        with: { owner: 'a manager, cluster or recorder provider', method: GetEventRecorder }
      - name: converter-registry
        title: 'Manager: the interface also has `GetConverterRegistry`'
        interfaces: [~.Manager, ~/pkg/manager.Manager]
        without: [~/pkg/cluster.Cluster]
        recognise: *manager
        with: { owner: a manager, method: GetConverterRegistry }

manual:
  - title: Dependencies that build webhooks
    text: >-
      A module that you import stops compiling if it calls `NewWebhookManagedBy` with one argument, as the API packages
      of other operators often do. Those whose source is on disk are named in `go.mod`. Raise them too.
  - title: Slow predicates and handlers delay the start
    ifPresent: [pkg/predicate, pkg/handler]
    text: >-
      A controller starts only once its predicates and handlers have seen every existing object. If that takes longer than
      `CacheSyncTimeout`, two minutes by default, the manager exits. Move slow calls to the reconciler, or raise the timeout.
  - title: Informers on aggregated APIs
    text: >-
      client-go 0.35 fills informers through a streaming watch. One never syncs if its server, such as an aggregated API or
      a mock, does not mark the end of the first events. `KUBE_FEATURE_WatchListClient=false` goes back to listing.
  - title: Tests that apply with the fake client
    ifPresent: pkg/client/fake
    text: Server-side apply in the fake client behaves differently in places. Run those tests.

expect:
  - title: The priority queue is on
    text: >-
      Events from the first listing and from resyncs wait behind real changes. Set `Controller.UsePriorityQueue` to
      false in the manager's options to go back.
  - title: Linters flag `GetEventRecorderFor`
    ifPresent: GetEventRecorderFor
    text: It is deprecated and still works. Its successor, `GetEventRecorder`, needs RBAC for the group `events.k8s.io`.
