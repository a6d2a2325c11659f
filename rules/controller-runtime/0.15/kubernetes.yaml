# What changes in the Kubernetes libraries with v0.27.
rules:
  - name: client-go-too-new
    title: 'Kubernetes libraries: client-go v0.27 needs controller-runtime 0.15'
    language: go-mod
    kind: module-maximum
    anyVersion: true
    module: k8s.io/client-go
    tooNew: v0.27.0
    oldest: '0.14.0'
    packages:
      - '~'
      - ~/pkg/builder
      - ~/pkg/cache
      - ~/pkg/cache/informertest
      - ~/pkg/cluster
      - ~/pkg/controller
      - ~/pkg/controller/controllertest
      - ~/pkg/handler
      - ~/pkg/manager
      - ~/pkg/predicate
      - ~/pkg/source
      - ~/pkg/webhook
      - ~/pkg/webhook/admission
    message: client-go v0.27 and later do not compile with controller-runtime 0.14.
    details: The compiler stops in controller-runtime's cache, at a missing method `HasSynced`.
    remedy: Upgrade controller-runtime, or take the Kubernetes libraries back. Raise them together from then on.
    proof: Those packages of those releases were type-checked against each series of client-go up to v0.37.

  - kind: symbol-removed
    changedIn: k8s.io/api
    message: '{{what}} removed in {{module}} v0.27, which controller-runtime 0.15 needs.'
    rows:
      - name: topology-hints-annotation
        title: 'Kubernetes API: `AnnotationTopologyAwareHints` was renamed'
        symbols: [k8s.io/api/core/v1.AnnotationTopologyAwareHints]
        to: corev1.DeprecatedAnnotationTopologyAwareHints
        imports: { corev1: k8s.io/api/core/v1 }
        safety: safe
        with: { what: The name `AnnotationTopologyAwareHints` was, module: k8s.io/api }
        remedy: Uses the constant's new name, which has the same value.
      - name: beta-types
        title: 'Kubernetes API: the oldest `PodSecurityPolicy` and `JobTemplate` were removed'
        symbols:
          - k8s.io/api/batch/v1beta1.JobTemplate
          - k8s.io/api/extensions/v1beta1.PodSecurityPolicy
          - k8s.io/api/extensions/v1beta1.PodSecurityPolicyList
          - k8s.io/api/extensions/v1beta1.PodSecurityPolicySpec
        with: { what: This type was, module: k8s.io/api }
        remedy: Delete the code. No supported cluster serves these.
      - name: wait-for
        title: 'Waiting: `wait.WaitFor` was removed'
        changedIn: k8s.io/apimachinery
        symbols:
          - k8s.io/apimachinery/pkg/util/wait.WaitFor
          - k8s.io/apimachinery/pkg/util/wait.WaitForWithContext
          - k8s.io/apimachinery/pkg/util/wait.WaitFunc
          - k8s.io/apimachinery/pkg/util/wait.WaitWithContextFunc
        with: { what: '`wait.WaitFor` and its types were', module: k8s.io/apimachinery }
        remedy: Use `wait.PollUntilContextCancel`.

  - name: context-for-channel
    title: 'Waiting: `ContextForChannel` returns only a context'
    kind: usage-changed
    changedIn: k8s.io/apimachinery
    keys: [ContextForChannel]
    imports: &wait { context: context, wait: k8s.io/apimachinery/pkg/util/wait }
    fixTitle: Make the context one that can be cancelled
    cases:
      - form: statement
        match: $context, $cancel := wait.ContextForChannel($channel)
        replace: $context, $cancel := context.WithCancel(wait.ContextForChannel($channel))
    safety: safe
    message: In k8s.io/apimachinery v0.27, which controller-runtime 0.15 needs, `ContextForChannel` returns no cancel function.
    remedy: Wraps the context in `context.WithCancel`.
    notJudged:
      reason: The two forms need different Kubernetes libraries, which the probe shares between releases.
      source: k8s.io/apimachinery v0.26.1 and v0.27.7, `pkg/util/wait/wait.go`

  - name: backoff-condition
    title: 'Waiting: the condition of `ExponentialBackoffWithContext` takes a context'
    kind: usage-changed
    changedIn: k8s.io/apimachinery
    keys: [ExponentialBackoffWithContext]
    imports: *wait
    fixTitle: Adapt the condition
    cases:
      - match: wait.ExponentialBackoffWithContext($context, $backoff, $condition)
        where: { condition: [func(), k8s.io/apimachinery/pkg/util/wait.ConditionFunc] }
        replace: wait.ExponentialBackoffWithContext($context, $backoff, wait.ConditionFunc($condition).WithContext())
    safety: safe
    message: In k8s.io/apimachinery v0.27, which controller-runtime 0.15 needs, this condition takes a context.
    remedy: Adapts it with `WithContext`, which drops the context.
    notJudged:
      reason: The two forms need different Kubernetes libraries, which the probe shares between releases.
      source: k8s.io/apimachinery v0.27.7, `pkg/util/wait/backoff.go`

  - name: on-add-method
    title: 'Informers: `OnAdd` is also told whether the object is from the first list'
    kind: method-changed
    changedIn: k8s.io/client-go
    interfaces: [k8s.io/client-go/tools/cache.ResourceEventHandler]
    methods: [OnAdd]
    parameters: [_]
    passedTo: [AddEventHandler, AddEventHandlerWithResyncPeriod, NewIndexerInformer, NewInformer]
    append: bool
    message: &onAdd In client-go v0.27, which controller-runtime 0.15 needs, a handler's `OnAdd` also takes a bool.
    remedy: Adds the parameter.

  - name: on-add-call
    title: 'Informers: a call of `OnAdd` needs one more argument'
    kind: usage-changed
    changedIn: k8s.io/client-go
    keys: [OnAdd]
    fixTitle: Pass `false`
    risk: the handler is told that no object is from the first list
    cases:
      - match: $handler.OnAdd($object)
        where:
          handler:
            - k8s.io/client-go/tools/cache.FilteringResourceEventHandler
            - k8s.io/client-go/tools/cache.ResourceEventHandler
            - k8s.io/client-go/tools/cache.ResourceEventHandlerFuncs
        replace: $handler.OnAdd($object, false)
    message: *onAdd
    remedy: Passes `false`. In a handler that wraps another, pass its own argument on.

  - name: resource-v1alpha1
    title: 'Kubernetes API: `resource/v1alpha1` was removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/resource/v1alpha1
      - k8s.io/client-go/applyconfigurations/resource/v1alpha1
      - k8s.io/client-go/informers/resource/v1alpha1
      - k8s.io/client-go/kubernetes/typed/resource/v1alpha1
      - k8s.io/client-go/listers/resource/v1alpha1
    message: The packages of `resource/v1alpha1` were removed in k8s.io/api v0.27, which controller-runtime 0.15 needs.
    remedy: Use the version of `resource.k8s.io` that your clusters serve.
