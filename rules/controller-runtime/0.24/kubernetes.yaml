# What changes in the Kubernetes libraries with v0.36.
rules:
  - name: client-go-too-new
    title: 'Kubernetes libraries: client-go v0.36 needs controller-runtime 0.24'
    language: go-mod
    kind: module-maximum
    anyVersion: true
    module: k8s.io/client-go
    tooNew: v0.36.0
    oldest: '0.19.0'
    packages:
      - '~'
      - ~/pkg/builder
      - ~/pkg/cache
      - ~/pkg/cache/informertest
      - ~/pkg/cluster
      - ~/pkg/controller
      - ~/pkg/controller/controllertest
      - ~/pkg/manager
      - ~/pkg/source
    message: client-go v0.36 and later do not compile with controller-runtime 0.19 to 0.23.
    details: The compiler stops in controller-runtime's cache, at a missing method `HasSyncedChecker`.
    remedy: Upgrade controller-runtime, or take the Kubernetes libraries back. Raise them together from then on.
    proof: Those packages of those releases were type-checked against each series of client-go up to v0.37.

  - name: autoscaling-beta
    title: 'Kubernetes API: `autoscaling/v2beta1` and `autoscaling/v2beta2` were removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/autoscaling/v2beta1
      - k8s.io/client-go/applyconfigurations/autoscaling/v2beta1
      - k8s.io/client-go/informers/autoscaling/v2beta1
      - k8s.io/client-go/kubernetes/typed/autoscaling/v2beta1
      - k8s.io/client-go/listers/autoscaling/v2beta1
      - k8s.io/api/autoscaling/v2beta2
      - k8s.io/client-go/applyconfigurations/autoscaling/v2beta2
      - k8s.io/client-go/informers/autoscaling/v2beta2
      - k8s.io/client-go/kubernetes/typed/autoscaling/v2beta2
      - k8s.io/client-go/listers/autoscaling/v2beta2
    message: The packages of `autoscaling/v2beta1` and `autoscaling/v2beta2` were removed in k8s.io/api v0.36, which controller-runtime 0.24 needs.
    remedy: Use `autoscaling/v2`, which has the fields of v2beta2. Clusters serve it from Kubernetes 1.23 on.

  - name: scheduling-v1alpha1
    title: 'Kubernetes API: `scheduling/v1alpha1` was removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/scheduling/v1alpha1
      - k8s.io/client-go/applyconfigurations/scheduling/v1alpha1
      - k8s.io/client-go/informers/scheduling/v1alpha1
      - k8s.io/client-go/kubernetes/typed/scheduling/v1alpha1
      - k8s.io/client-go/listers/scheduling/v1alpha1
    message: The packages of `scheduling/v1alpha1` were removed in k8s.io/api v0.36, which controller-runtime 0.24 needs.
    remedy: For priority classes, use `scheduling/v1`.

  - kind: field-removed
    message: '{{what}} removed in {{module}} v0.36, which controller-runtime 0.24 needs.'
    changedIn: '{{module}}'
    rows:
      - name: autoscaling-beta-clients
        title: 'Clientset: `AutoscalingV2beta1` and `AutoscalingV2beta2` were removed'
        types: [k8s.io/client-go/kubernetes.Clientset, k8s.io/client-go/kubernetes.Interface]
        fields: [AutoscalingV2beta1, AutoscalingV2beta2]
        with: { what: This client was, module: k8s.io/client-go }
        remedy: Use `AutoscalingV2`.
      - name: workload-ref
        title: 'Kubernetes API: a pod has no `WorkloadRef`'
        types: [k8s.io/api/core/v1.PodSpec]
        fields: [WorkloadRef]
        with: { what: '`PodSpec.WorkloadRef` was', module: k8s.io/api }
        remedy: Use `SchedulingGroup`.

  - kind: method-required
    title: 'Informers: {{owner}} also needs `{{method}}`'
    changedIn: k8s.io/client-go
    methods: ['{{method}}']
    message: In client-go v0.36, which controller-runtime 0.24 needs, {{owner}} also needs `{{method}}`.
    rows:
      - name: synced-checker
        interfaces:
          - k8s.io/client-go/tools/cache.Controller
          - k8s.io/client-go/tools/cache.ResourceEventHandlerRegistration
          - k8s.io/client-go/tools/cache.SharedIndexInformer
          - k8s.io/client-go/tools/cache.SharedInformer
        with: { owner: an informer or a handler's registration, method: HasSyncedChecker }
        remedy: Add the method, or embed the interface.
      - name: store-bookmark
        interfaces: [k8s.io/client-go/tools/cache.Indexer, k8s.io/client-go/tools/cache.Store]
        with: { owner: a store, method: Bookmark }
        remedy: Add it and `LastStoreSyncResourceVersion`, or embed the interface.
