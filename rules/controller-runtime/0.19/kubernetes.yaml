# What changes in the Kubernetes libraries with v0.31.
rules:
  - name: client-go-too-new
    title: 'Kubernetes libraries: client-go v0.31 needs controller-runtime 0.19'
    language: go-mod
    kind: module-maximum
    anyVersion: true
    module: k8s.io/client-go
    tooNew: v0.31.0
    oldest: '0.18.0'
    packages:
      - '~'
      - ~/pkg/builder
      - ~/pkg/client/fake
      - ~/pkg/controller
      - ~/pkg/manager
      - ~/pkg/webhook
      - ~/pkg/webhook/admission
    message: client-go v0.31 and later do not compile with controller-runtime 0.18.
    details: The compiler stops where controller-runtime calls the panic handlers, with too few arguments.
    remedy: Upgrade controller-runtime, or take the Kubernetes libraries back. Raise them together from then on.
    proof: Those packages of those releases were type-checked against each series of client-go up to v0.37.

  - name: error-handlers
    title: 'Errors: global error and panic handlers take a context'
    kind: usage-changed
    changedIn: k8s.io/apimachinery
    keys: [ErrorHandlers, PanicHandlers]
    imports: { runtime: k8s.io/apimachinery/pkg/util/runtime }
    cases:
      - { match: 'append(runtime.ErrorHandlers, $handler)', where: &old { handler: [func(_)] } }
      - { match: 'append(runtime.PanicHandlers, $handler)', where: *old }
      - { form: statement, match: 'runtime.ErrorHandlers = []func(error){$handlers...}' }
      - { form: statement, match: 'runtime.PanicHandlers = []func($value){$handlers...}' }
    message: In k8s.io/apimachinery v0.31, which controller-runtime 0.19 needs, these handlers take a context first.
    remedy: Add the context. An error handler also takes a message and its keys and values.

  - changedIn: k8s.io/api
    message: '{{what}} removed in k8s.io/api v0.31, which controller-runtime 0.19 needs.'
    rows:
      - name: pod-claim-source
        title: 'Kubernetes API: a pod''s resource claim has no `Source`'
        kind: field-removed
        types: [k8s.io/api/core/v1.PodResourceClaim]
        fields: [Source]
        with: { what: '`PodResourceClaim.Source` was' }
        remedy: &inline Set `ResourceClaimName` or `ResourceClaimTemplateName` on the `PodResourceClaim` itself.
      - name: claim-source
        title: 'Kubernetes API: `ClaimSource` was removed'
        kind: symbol-removed
        symbols: [k8s.io/api/core/v1.ClaimSource]
        with: { what: '`ClaimSource` was' }
        remedy: *inline
      - name: resize-failed
        title: 'Kubernetes API: a claim''s resize is infeasible, not failed'
        kind: symbol-removed
        symbols:
          - k8s.io/api/core/v1.PersistentVolumeClaimControllerResizeFailed
          - k8s.io/api/core/v1.PersistentVolumeClaimNodeResizeFailed
        with: { what: This constant was }
        remedy: Use the one that ends in `Infeasible`. Its value differs, and older clusters still report the old one.

  - name: feature-gate-cleanup
    title: 'Feature gates: `SetFeatureGateDuringTest` returns nothing'
    kind: usage-changed
    changedIn: k8s.io/component-base
    keys: [SetFeatureGateDuringTest]
    imports: { gates: k8s.io/component-base/featuregate/testing }
    fixTitle: Leave the cleanup to the test
    risk: the gate is reset when the test ends, and no longer when this function returns
    cases:
      - form: statement
        match: defer gates.SetFeatureGateDuringTest($arguments...)()
        replace: gates.SetFeatureGateDuringTest($arguments...)
      - { form: statement, match: 'return gates.SetFeatureGateDuringTest($arguments...)' }
      - { form: statement, match: '$reset := gates.SetFeatureGateDuringTest($arguments...)' }
      - { match: '$test.Cleanup(gates.SetFeatureGateDuringTest($arguments...))' }
    message: In k8s.io/component-base v0.31, which controller-runtime 0.19 needs, this function registers its own cleanup.
    remedy: Drops the `defer`. Elsewhere, stop using the result.

  - name: object-tracker
    title: 'Fake clients: an object tracker also needs `Apply` and `Patch`'
    kind: method-required
    changedIn: k8s.io/client-go
    interfaces: [k8s.io/client-go/testing.ObjectTracker]
    methods: [Apply, Patch]
    message: In client-go v0.31, which controller-runtime 0.19 needs, an object tracker also needs `Apply` and `Patch`.
    remedy: Add the methods. The others, but for `Add`, now take options too.

  - name: object-tracker-options
    title: 'Fake clients: the methods of an object tracker take options'
    kind: method-changed
    changedIn: k8s.io/client-go
    interfaces: [k8s.io/client-go/testing.ObjectTracker]
    methods: [Create, Delete, Get, List, Update]
    parameters: [k8s.io/apimachinery/pkg/runtime/schema.GroupVersionResource, _, string]
    passedTo: [ObjectReaction, WithObjectTracker]
    message: In client-go v0.31, which controller-runtime 0.19 needs, this method of an object tracker also takes options.
    remedy: Add a last parameter such as `opts ...metav1.GetOptions`, and pass it on.

  - name: resource-v1alpha2
    title: 'Kubernetes API: `resource/v1alpha2` was removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/resource/v1alpha2
      - k8s.io/client-go/applyconfigurations/resource/v1alpha2
      - k8s.io/client-go/informers/resource/v1alpha2
      - k8s.io/client-go/kubernetes/typed/resource/v1alpha2
      - k8s.io/client-go/listers/resource/v1alpha2
    message: The packages of `resource/v1alpha2` were removed in k8s.io/api v0.31, which controller-runtime 0.19 needs.
    remedy: Use the version of `resource.k8s.io` that your clusters serve.
