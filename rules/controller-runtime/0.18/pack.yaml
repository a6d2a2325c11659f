format: 2
id: controller-runtime-0.18
version: '0.18.0'
target: '0.18.7'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one against v0.18.7.
  Where a safe fix changes a statement, the example is run before and after it, and behaves the same.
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
    title: 'Controller: `Watch` takes only a source'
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
    guide: { source: v0.18.7/pkg/controller/controller.go, symbol: controller.Controller.Watch }

  - name: raw-source-arguments
    title: 'Controller builder: `WatchesRawSource` takes only a source'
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
    guide: { source: v0.18.7/pkg/builder/controller.go, symbol: builder.Builder.WatchesRawSource, keywords: [WithEventFilter] }

  - name: decoder-pointer
    title: 'Webhooks: `admission.Decoder` became an interface'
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
    title: 'Owner references: the functions that set them take options'
    kind: became-variadic
    symbols:
      - ~.SetControllerReference
      - ~/pkg/controller/controllerutil.SetControllerReference
      - ~/pkg/controller/controllerutil.SetOwnerReference
    parameter: controllerutil.OwnerReferenceOption
    imports: { controllerutil: ~/pkg/controller/controllerutil }
    safety: safe
    message: >-
      Since controller-runtime 0.18, `SetControllerReference` and `SetOwnerReference` take options, so a function type
      without them no longer fits.
    details: Calls are not affected. Function types that spell out the old signature are, and so are stubs in tests.
    remedy: Adds `...controllerutil.OwnerReferenceOption` to each of those signatures.

  - name: predicate-funcs
    title: 'Predicates: the embedded `Funcs` became `TypedFuncs`'
    kind: field-moved
    types:
      - ~/pkg/predicate.AnnotationChangedPredicate
      - ~/pkg/predicate.GenerationChangedPredicate
      - ~/pkg/predicate.LabelChangedPredicate
    fields: { Funcs: TypedFuncs }
    safety: safe
    message: >-
      Since controller-runtime 0.18, the `Funcs` field of the annotation, generation and label predicates is named
      `TypedFuncs`.
    remedy: Renames the field.

  - name: component-config-package
    title: 'Component config: the package `config/v1alpha1` was removed'
    kind: package-removed
    package: ~/pkg/config/v1alpha1
    message: &config Component config, which read the manager's options from a file, was removed in controller-runtime 0.18.
    remedy: &ownConfig Read a file of your own, or flags, and fill in the manager's options from that.
    guide: { source: v0.17.6/pkg/config/v1alpha1/doc.go, symbol: v1alpha1, keywords: [Deprecated] }

  - name: config-file
    title: 'Component config: the file loader was removed'
    kind: symbol-removed
    symbols: [~.ConfigFile, ~/pkg/config.File, ~/pkg/config.DeferredFileLoader, ~/pkg/config.ControllerManagerConfiguration]
    message: *config
    remedy: *ownConfig
    guide: { source: v0.17.6/pkg/config/config.go, symbol: config.File, keywords: [Deprecated] }

  - name: and-from
    title: 'Component config: `AndFrom` and `AndFromOrDie` were removed'
    kind: usage-changed
    keys: [AndFrom, AndFromOrDie]
    cases:
      - { match: $options.AndFrom($loader), where: &options { options: [~.Options, ~/pkg/manager.Options] } }
      - { match: $options.AndFromOrDie($loader), where: *options }
    message: *config
    remedy: *ownConfig
    guide: { source: v0.17.6/pkg/manager/manager.go, symbol: manager.Options.AndFrom, keywords: [Deprecated] }

  - kind: method-changed
    message: Since controller-runtime 0.18, {{change}}.
    rows:
      - name: source-start
        title: 'Sources: `Start` takes only a context and a queue'
        interfaces: [~/pkg/source.Source, ~/pkg/source.SyncingSource]
        methods: [Start]
        parameters: [context.Context, ~/pkg/handler.EventHandler, _, _]
        passedTo: [Watch, WatchesRawSource]
        alongside: [Start]
        with: { change: a source's `Start` is given no handler and no predicates }
        remedy: Keep the handler and the predicates in the source's own fields.
      - name: watch-method
        title: 'Controller: the method `Watch` takes only a source'
        interfaces: [~/pkg/controller.Controller]
        methods: [Watch]
        parameters: [~/pkg/source.Source, ~/pkg/handler.EventHandler, _]
        alongside: [Reconcile, Start]
        with: { change: a controller's `Watch` takes only a source }
        remedy: Drop the other parameters. If the type is a generated mock, generate it again.

manual:
  - title: Your own sources
    ifPresent: [pkg/source, WatchesRawSource]
    text: '`Start`, and a `source.Func`, are given only a context and a queue. Keep the handler in the source.'
  - title: Predicates combined in a slice
    ifPresent: pkg/predicate
    text: '`predicate.And`, `Or` and `Not` are generic. Where inference fails, write `predicate.And[client.Object]`.'

expect:
  - title: Each iteration of a loop has its own variables
    text: This release needs `go 1.22` in `go.mod`. From that version on, a closure keeps the value of its own iteration.
