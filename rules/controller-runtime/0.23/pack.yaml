format: 2
id: controller-runtime-0.23
version: '0.23.0'
target: '0.23.3'
proof: >-
  Written from a comparison of the exported API with the release before. Each example passes Go's type checker against
  that release, and each fixed one against v0.23.3.
  Each safe fix that changes a statement is run before and after, and behaves the same.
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
    kind: ./generic-builder.ts
    message: Since controller-runtime 0.23, the webhook builder takes the object itself, and `For` is gone.
    remedy: >-
      Passes the object to the constructor, and calls `WithCustomDefaulter` and `WithCustomValidator`. Those take the
      existing implementations. They are deprecated, so give the methods typed parameters when you have time.

  - name: untyped-webhook
    kind: ./untyped-webhook.ts
    message: Since controller-runtime 0.23, this takes methods whose parameters have the object's own type.
    remedy: Calls `WithCustomDefaulter` or `WithCustomValidator`, which still take `runtime.Object`.

  - name: webhook-builder-type
    kind: usage-changed
    keys: [WebhookBuilder]
    imports: &imports
      builder: ~/pkg/builder
      conversion: ~/pkg/webhook/conversion
    cases: [{ form: type, match: '*builder.WebhookBuilder' }]
    message: '`builder.WebhookBuilder` has a type parameter since controller-runtime 0.23.'
    remedy: Add the type of the object, as in `*builder.WebhookBuilder[*v1.Cache]`.

  - name: conversion-registry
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
    remedy: Passes the manager's registry with the manager's scheme, and otherwise an empty one.

  - kind: method-required
    methods: ['{{method}}']
    message: Since controller-runtime 0.23, this interface also has `{{method}}`.
    remedy: Add the method, or generate the mock again.
    rows:
      - name: subresource-apply
        interfaces: [~/pkg/client.StatusWriter, ~/pkg/client.SubResourceClient, ~/pkg/client.SubResourceWriter]
        recognise: { methods: [Patch, Create, Update], parameter: ~/pkg/client.SubResourcePatchOption }
        with: { method: Apply }
      - name: get-event-recorder
        interfaces: [~.Manager, ~/pkg/manager.Manager, ~/pkg/cluster.Cluster, ~/pkg/recorder.Provider]
        with: { method: GetEventRecorder }

manual:
  - title: Your own managers
    text: They also need `GetConverterRegistry`.
  - title: Tests that apply with the fake client
    text: Server-side apply in the fake client behaves differently in places. Run those tests.

expect:
  - title: The priority queue is on
    text: >-
      Events from the first listing and from resyncs wait behind real changes. Set `Controller.UsePriorityQueue` to
      false in the manager's options to go back.
  - title: Linters flag `GetEventRecorderFor`
    text: It is deprecated in favour of `GetEventRecorder`, and still works.
