# What changes in the Kubernetes libraries with v0.33.
rules:
  - name: client-go-too-new
    title: 'Kubernetes libraries: with client-go v0.33, fake informers need controller-runtime 0.21'
    language: go-mod
    kind: module-maximum
    anyVersion: true
    module: k8s.io/client-go
    tooNew: v0.33.0
    oldest: '0.19.0'
    packages:
      - ~/pkg/cache/informertest
      - ~/pkg/controller/controllertest
    message: client-go v0.33 and later do not compile with the fake informers of controller-runtime 0.19 and 0.20.
    details: Only the fake informers fail, so the operator builds and its tests do not.
    remedy: Upgrade controller-runtime, or take the Kubernetes libraries back. Raise them together from then on.
    proof: Those packages of those releases were type-checked against each series of client-go up to v0.37.

  - name: default-watch-error-handler
    title: 'Informers: `DefaultWatchErrorHandler` takes a context'
    kind: usage-changed
    changedIn: k8s.io/client-go
    keys: [DefaultWatchErrorHandler]
    imports: { cache: k8s.io/client-go/tools/cache, context: context }
    fixTitle: Pass an empty context
    cases:
      - match: cache.DefaultWatchErrorHandler($reflector, $error)
        replace: cache.DefaultWatchErrorHandler(context.Background(), $reflector, $error)
      - match: $informer.SetWatchErrorHandler(cache.DefaultWatchErrorHandler)
        noFix: Call `SetWatchErrorHandlerWithContext`.
    safety: safe
    message: In client-go v0.33, which controller-runtime 0.21 needs, `DefaultWatchErrorHandler` takes a context first.
    remedy: Passes `context.Background()`, with which it logs through klog as before.
    notJudged:
      reason: The two forms need different Kubernetes libraries, which the probe shares between releases.
      source: k8s.io/client-go v0.33.0, `tools/cache/reflector.go`

  - name: mutation-cache-logger
    title: 'Informers: a mutation cache takes a logger'
    kind: usage-changed
    changedIn: k8s.io/client-go
    keys: [NewIntegerResourceVersionMutationCache]
    imports: { cache: k8s.io/client-go/tools/cache, klog: k8s.io/klog/v2 }
    fixTitle: Pass klog's logger
    cases:
      - match: cache.NewIntegerResourceVersionMutationCache($store, $indexer, $lifetime, $adds)
        replace: cache.NewIntegerResourceVersionMutationCache(klog.Background(), $store, $indexer, $lifetime, $adds)
    safety: safe
    message: In client-go v0.33, which controller-runtime 0.21 needs, a mutation cache takes a logger first.
    remedy: Passes `klog.Background()`, which it used before.
    notJudged:
      reason: The two forms need different Kubernetes libraries, which the probe shares between releases.
      source: k8s.io/client-go v0.33.0, `tools/cache/mutation_cache.go`

  - message: '{{what}} removed in {{module}} v0.33, which controller-runtime 0.21 needs.'
    changedIn: '{{module}}'
    rows:
      - name: ip-family-validation
        title: 'Validation: `IsValidIPv4Address` and `IsValidIPv6Address` were removed'
        kind: symbol-removed
        symbols:
          - k8s.io/apimachinery/pkg/util/validation.IsValidIPv4Address
          - k8s.io/apimachinery/pkg/util/validation.IsValidIPv6Address
        with: { what: This function was, module: k8s.io/apimachinery }
        remedy: Call `IsValidIP`, and test the family with `netip`.
      - name: resize-proposed
        title: 'Kubernetes API: `PodResizeStatusProposed` was removed'
        kind: symbol-removed
        symbols: [k8s.io/api/core/v1.PodResizeStatusProposed]
        with: { what: '`PodResizeStatusProposed` was', module: k8s.io/api }
        remedy: Read the pod's conditions `PodResizePending` and `PodResizeInProgress`.
      - name: retry-on-error
        title: 'Informers: `Config.RetryOnError` was removed'
        kind: field-removed
        types: [k8s.io/client-go/tools/cache.Config]
        fields: [RetryOnError]
        with: { what: '`RetryOnError` was', module: k8s.io/client-go }
        remedy: Delete it if it is false. Otherwise retry in `Process`, or through a work queue.

  - name: shared-informer-context
    title: 'Informers: the interfaces have methods that take a context'
    kind: method-required
    changedIn: k8s.io/client-go
    interfaces:
      - k8s.io/client-go/tools/cache.Controller
      - k8s.io/client-go/tools/cache.SharedIndexInformer
      - k8s.io/client-go/tools/cache.SharedInformer
    methods: [RunWithContext]
    message: In client-go v0.33, which controller-runtime 0.21 needs, an informer also needs `RunWithContext`.
    remedy: Add it. A shared informer also needs `AddEventHandlerWithOptions` and `SetWatchErrorHandlerWithContext`.
