format: 2
id: controller-runtime-0.19
version: '0.19.0'
target: '0.19.7'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one passes `go vet` on v0.19.7.
  Where a safe fix changes a statement, the example is run before and after it, and behaves the same.
guide:
  title: controller-runtime v0.19.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.19.0
requires:
  go: '1.22.0'
  k8s.io/api: v0.31.0
  k8s.io/apiextensions-apiserver: v0.31.0
  k8s.io/apimachinery: v0.31.0
  k8s.io/apiserver: v0.31.0
  k8s.io/client-go: v0.31.0
  k8s.io/component-base: v0.31.0
summary: Queues and rate limiters are typed, controller names must be unique, and panics are recovered by default.

rules:
  - name: handler-queue
    title: 'Queues: handlers and sources get a typed queue'
    kind: ./typed-queue.ts
    message: Since controller-runtime 0.19, handlers and sources are given a typed queue.
    remedy: >-
      Changes the parameter to `TypedRateLimitingInterface[reconcile.Request]`, also in the functions of this repository
      that the queue is passed to.

  - name: untyped-rate-limiter
    title: 'Queues: a controller''s rate limiter must be typed'
    kind: ./typed-rate-limiter.ts
    message: Since controller-runtime 0.19, a controller's rate limiter must be typed.
    remedy: Uses the typed form of the same limiter.

  - name: ratelimiter-package
    title: 'Queues: the package `ratelimiter` was removed'
    kind: symbol-removed
    symbols: [~/pkg/ratelimiter.RateLimiter]
    to: workqueue.TypedRateLimiter[reconcile.Request]
    imports: &imports
      client: ~/pkg/client
      handler: ~/pkg/handler
      reconcile: ~/pkg/reconcile
      source: ~/pkg/source
      workqueue: k8s.io/client-go/util/workqueue
    safety: safe
    message: The package `ratelimiter` was removed in controller-runtime 0.19.
    remedy: Uses `workqueue.TypedRateLimiter[reconcile.Request]`.

  - name: handler-type-arguments
    title: 'Handlers: typed handlers also take the request type'
    kind: usage-changed
    keys: [TypedEventHandler, TypedFuncs, TypedMapFunc]
    fixTitle: Add the request type
    imports: *imports
    cases:
      - { form: type, match: 'handler.TypedEventHandler[$object]', replace: 'handler.TypedEventHandler[$object, reconcile.Request]' }
      - { form: type, match: 'handler.TypedFuncs[$object]', replace: 'handler.TypedFuncs[$object, reconcile.Request]' }
      - { form: type, match: 'handler.TypedMapFunc[$object]', replace: 'handler.TypedMapFunc[$object, reconcile.Request]' }
    safety: safe
    message: Since controller-runtime 0.19, the `Typed…` types of `handler` have a second type parameter, for the request.
    remedy: Adds `reconcile.Request`.

  - name: channel-option-type-arguments
    title: 'Sources: channel options also take the request type'
    kind: usage-changed
    keys: [WithPredicates, WithBufferSize]
    fixTitle: Add the request type
    imports: *imports
    cases:
      - match: source.WithPredicates[$object]($predicates...)
        replace: source.WithPredicates[$object, reconcile.Request]($predicates...)
      - match: source.WithBufferSize[$object]($size)
        replace: source.WithBufferSize[$object, reconcile.Request]($size)
      - match: source.WithPredicates($predicates...)
        noFix: Name the type of the channel's objects, and `reconcile.Request`, as type arguments.
    safety: safe
    message: >-
      Since controller-runtime 0.19, the options of `source.Channel` have a type parameter for the request, which Go
      cannot infer.
    remedy: Adds `reconcile.Request`.

  - name: client-warning-handler
    title: 'Client: `Options.WarningHandler` was removed'
    kind: field-removed
    types: [~/pkg/client.Options]
    fields: [WarningHandler]
    message: '`client.Options.WarningHandler` was removed in controller-runtime 0.19.'
    remedy: Set `WarningHandler` on the `rest.Config`. To suppress warnings, use `rest.NoWarnings{}`.
    guide: { source: v0.19.7/pkg/client/client.go, symbol: client.New, keywords: [warnings] }

  - name: warning-handler-options
    title: 'Client: `WarningHandlerOptions` was removed'
    kind: symbol-removed
    symbols: [~/pkg/client.WarningHandlerOptions]
    message: '`client.WarningHandlerOptions` was removed in controller-runtime 0.19.'
    remedy: Set `WarningHandler` on the `rest.Config`.
    guide: { source: v0.19.7/pkg/client/client.go, symbol: client.New, keywords: [warnings] }

  - name: predicate-funcs
    title: 'Predicates: `ResourceVersionChangedPredicate` embeds `TypedFuncs`'
    kind: field-moved
    types: [~/pkg/predicate.ResourceVersionChangedPredicate]
    fields: { Funcs: TypedFuncs }
    safety: safe
    message: Since controller-runtime 0.19, the `Funcs` field of `ResourceVersionChangedPredicate` is named `TypedFuncs`.
    remedy: Renames the field.

  - name: test-queue
    title: 'Queues: `controllertest.Queue` wraps a typed queue'
    kind: field-removed
    types: [~/pkg/controller/controllertest.Queue]
    fields: [Interface]
    message: Since controller-runtime 0.19, `controllertest.Queue` wraps a typed queue.
    remedy: Set `TypedInterface` to `workqueue.NewTyped[reconcile.Request]()`. Its items are then requests.

  - name: recover-panic
    title: 'Webhook builder: `RecoverPanic` takes a bool'
    kind: usage-changed
    keys: [RecoverPanic]
    fixTitle: Pass `true`
    cases:
      - match: $builder.RecoverPanic()
        where: { builder: [~.NewWebhookManagedBy()..., ~/pkg/builder.WebhookManagedBy()..., ~/pkg/builder.WebhookBuilder...] }
        replace: $builder.RecoverPanic(true)
    safety: safe
    message: Since controller-runtime 0.19, `RecoverPanic` takes a bool.
    remedy: Passes `true`.
    guide: { source: v0.19.7/pkg/builder/webhook.go, symbol: builder.WebhookBuilder.RecoverPanic }

  - name: recover-panic-field
    title: 'Webhooks: `Webhook.RecoverPanic` became a pointer'
    kind: field-retyped
    types: [~/pkg/webhook.Admission, ~/pkg/webhook/admission.Webhook]
    fields: [RecoverPanic]
    old: [bool]
    message: Since controller-runtime 0.19, the field `RecoverPanic` is a `*bool`.
    remedy: Wrap the value in `ptr.To`. Nil means true.

manual:
  - title: Controllers that one process builds again
    text: >-
      A controller's name stays taken until the process ends. Tests that start several managers, and programs that
      restart theirs, need `SkipNameValidation`. Names that are chosen at run time, and a dependency's controllers, are
      not compared.
  - title: Queues in tests and in `NewQueue`
    ifPresent: workqueue
    text: Queues that you build yourself need the typed constructors of `workqueue`.

expect:
  - title: Panics are recovered
    text: A panic in a reconciler or a webhook becomes an error, and no longer ends the process.
