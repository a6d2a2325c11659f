format: 2
id: controller-runtime-0.18
version: '0.18.0'
target: '0.18.7'
proof: >-
  Written from a comparison of the exported API with the release before. Each example passes Go's type checker against
  that release, and each fixed one against v0.18.7.
  Each safe fix that changes a statement is run before and after, and behaves the same.
guide:
  title: controller-runtime v0.18.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.18.0
requires:
  go: '1.22.0'
  k8s.io/api: v0.30.1
  k8s.io/apiextensions-apiserver: v0.30.1
  k8s.io/apimachinery: v0.30.1
  k8s.io/apiserver: v0.30.1
  k8s.io/client-go: v0.30.1
  k8s.io/component-base: v0.30.1
summary: A source carries its own handler and predicates, the decoder is an interface, and component config is gone.

rules:
  - name: watch-arguments
    kind: usage-changed
    keys: [Watch]
    triggers: [[Watch], [/pkg/source, /pkg/handler]]
    fixTitle: Pass the handler to the source
    imports: &imports
      admission: ~/pkg/webhook/admission
      builder: ~/pkg/builder
      client: ~/pkg/client
      predicate: ~/pkg/predicate
      source: ~/pkg/source
      webhook: ~/pkg/webhook
    cases:
      - match: $controller.Watch(source.Kind($cache, $object), $handler, $predicates...)
        replace: $controller.Watch(source.Kind[client.Object]($cache, $object, $handler, $predicates...))
      - match: '$controller.Watch(&source.Channel{Source: $events}, $handler)'
        replace: $controller.Watch(source.Channel($events, $handler))
      - match: '$controller.Watch(&source.Channel{Source: $events}, $handler, $first, $more...)'
        replace: $controller.Watch(source.Channel($events, $handler, source.WithPredicates[client.Object]($first, $more...)))
      - match: '$controller.Watch(&source.Informer{Informer: $informer}, $handler)'
        replace: '$controller.Watch(&source.Informer{Informer: $informer, Handler: $handler})'
      - match: $controller.Watch($source, $handler, $predicates...)
        where:
          source: [~/pkg/source.Channel, ~/pkg/source.Informer, ~/pkg/source.Kind(), ~/pkg/source.Source]
        noFix: &elsewhere Pass the handler and the predicates where the source is built.
      - match: $controller.Watch($source, $handler, $predicates...)
        where:
          controller:
            - ~/pkg/controller.Controller
            - ~/pkg/controller.New()
            - ~/pkg/controller.NewUnmanaged()
            - ~.NewControllerManagedBy()...
            - ~/pkg/builder.ControllerManagedBy()...
        noFix: *elsewhere
    safety: safe
    message: Since controller-runtime 0.18, `Watch` takes only a source.
    remedy: >-
      Moves the handler and the predicates into the source. `source.Kind` gets `client.Object` as its type argument, so
      that they fit unchanged.

  - name: raw-source-arguments
    kind: usage-changed
    keys: [WatchesRawSource]
    fixTitle: Pass the handler to the source
    imports: *imports
    reviewIf: [name: WithEventFilter]
    wholeChain: { from: [~.NewControllerManagedBy, ~/pkg/builder.ControllerManagedBy], to: [Build, Complete] }
    risk: the predicates of `WithEventFilter` will no longer apply to this source
    cases:
      - match: $builder.WatchesRawSource(source.Kind($cache, $object), $handler)
        replace: $builder.WatchesRawSource(source.Kind[client.Object]($cache, $object, $handler))
      - match: $builder.WatchesRawSource(source.Kind($cache, $object), $handler, builder.WithPredicates($predicates...))
        replace: $builder.WatchesRawSource(source.Kind[client.Object]($cache, $object, $handler, $predicates...))
      - match: '$builder.WatchesRawSource(&source.Channel{Source: $events}, $handler)'
        replace: $builder.WatchesRawSource(source.Channel($events, $handler))
      - match: '$builder.WatchesRawSource(&source.Channel{Source: $events}, $handler, builder.WithPredicates($first, $more...))'
        replace: $builder.WatchesRawSource(source.Channel($events, $handler, source.WithPredicates[client.Object]($first, $more...)))
      - match: $builder.WatchesRawSource($source, $handler, $options...)
        noFix: *elsewhere
    safety: safe
    message: Since controller-runtime 0.18, `WatchesRawSource` takes only a source.
    details: The predicates of `WithEventFilter` no longer apply to such a source.
    remedy: >-
      Moves the handler and the predicates into the source. This needs review if the function calls `WithEventFilter`,
      or shares the builder with code that may. Pass those predicates to the source as well.

  - name: decoder-pointer
    kind: usage-changed
    keys: [Decoder, AdmissionDecoder]
    triggers: [[Decoder], [sigs.k8s.io/controller-runtime/pkg/webhook]]
    fixTitle: Drop the pointer
    imports: *imports
    cases:
      - { form: type, match: '*admission.Decoder', replace: admission.Decoder }
      - { form: type, match: '*webhook.AdmissionDecoder', replace: webhook.AdmissionDecoder }
      - { match: 'admission.Decoder{}', noFix: Use `admission.NewDecoder`. }
    safety: safe
    message: '`admission.Decoder` is an interface since controller-runtime 0.18.'
    remedy: Drops the pointer.

  - name: owner-reference-options
    kind: became-variadic
    symbols:
      - ~.SetControllerReference
      - ~/pkg/controller/controllerutil.SetControllerReference
      - ~/pkg/controller/controllerutil.SetOwnerReference
    parameter: controllerutil.OwnerReferenceOption
    imports: { controllerutil: ~/pkg/controller/controllerutil }
    safety: safe
    message: This function takes options since controller-runtime 0.18, so what shares its type here no longer fits.
    details: Calls are not affected. Function types that spell out the old signature are, and so are stubs in tests.
    remedy: Adds `...controllerutil.OwnerReferenceOption` to each of those signatures.

  - name: predicate-funcs
    kind: field-moved
    types:
      - ~/pkg/predicate.AnnotationChangedPredicate
      - ~/pkg/predicate.GenerationChangedPredicate
      - ~/pkg/predicate.LabelChangedPredicate
    fields: { Funcs: TypedFuncs }
    safety: safe
    message: The `Funcs` of this predicate are named `TypedFuncs` since controller-runtime 0.18.
    remedy: Renames the field.

  - name: component-config-package
    kind: package-removed
    package: ~/pkg/config/v1alpha1
    message: &config Component config was removed in controller-runtime 0.18.
    remedy: &ownConfig Read a file of your own, or flags, and fill in the manager's options from that.

  - name: config-file
    kind: symbol-removed
    symbols: [~.ConfigFile, ~/pkg/config.File, ~/pkg/config.DeferredFileLoader, ~/pkg/config.ControllerManagerConfiguration]
    message: *config
    remedy: *ownConfig

  - name: and-from
    kind: usage-changed
    keys: [AndFrom, AndFromOrDie]
    cases:
      - { match: $options.AndFrom($loader), where: &options { options: [~.Options, ~/pkg/manager.Options] } }
      - { match: $options.AndFromOrDie($loader), where: *options }
    message: *config
    remedy: *ownConfig

manual:
  - title: Your own sources
    text: '`Start`, and a `source.Func`, are given only a context and a queue. Keep the handler in the source.'
  - title: Predicates combined in a slice
    text: '`predicate.And`, `Or` and `Not` are generic. Where inference fails, write `predicate.And[client.Object]`.'

expect:
  - title: Each turn of a loop has its own variables
    text: This release needs `go 1.22` in `go.mod`. From that version on, a closure keeps the value of its own turn.
