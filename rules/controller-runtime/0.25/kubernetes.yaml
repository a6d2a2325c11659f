# What changes in the Kubernetes libraries with v0.37.
rules:
  - name: clientset-discovery
    title: 'Clientset: `Discovery` returns a wider interface'
    kind: method-changed
    changedIn: k8s.io/client-go
    interfaces: [k8s.io/client-go/kubernetes.Interface]
    methods: [Discovery]
    parameters: []
    results: [k8s.io/client-go/discovery.DiscoveryInterface]
    alongside: [AppsV1, CoreV1]
    message: In client-go v0.37, which controller-runtime 0.25 needs, a clientset's `Discovery` returns `DiscoveryInterfaces`.
    remedy: Change the result. The new interface also has the methods that take a context.

  - name: volume-mount-compared
    title: 'Kubernetes API: volume mounts can no longer be compared with `==`'
    kind: type-not-comparable
    changedIn: k8s.io/api
    type: k8s.io/api/core/v1.VolumeMount
    message: In k8s.io/api v0.37, which controller-runtime 0.25 needs, a `VolumeMount` holds a slice, so it is not comparable.
    remedy: Compare with `equality.Semantic.DeepEqual`, as in `slices.ContainsFunc`. As the key of a map, use the mount's path.

  - name: pod-status-result
    title: 'Kubernetes API: `PodStatusResult` was removed'
    kind: symbol-removed
    changedIn: k8s.io/api
    symbols: [k8s.io/api/core/v1.PodStatusResult]
    message: '`PodStatusResult` was removed in k8s.io/api v0.37, which controller-runtime 0.25 needs.'
    remedy: Use a `Pod` or its `PodStatus`.

  - name: scheduling-v1alpha2
    title: 'Kubernetes API: `scheduling/v1alpha2` was removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/scheduling/v1alpha2
      - k8s.io/client-go/applyconfigurations/scheduling/v1alpha2
      - k8s.io/client-go/informers/scheduling/v1alpha2
      - k8s.io/client-go/kubernetes/typed/scheduling/v1alpha2
      - k8s.io/client-go/listers/scheduling/v1alpha2
    message: The packages of `scheduling/v1alpha2` were removed in k8s.io/api v0.37, which controller-runtime 0.25 needs.
    remedy: Use the version of `scheduling.k8s.io` that your clusters serve.
