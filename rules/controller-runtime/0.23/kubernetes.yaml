# What changes in the Kubernetes libraries with v0.35.
rules:
  - name: tolerates-taint
    title: 'Kubernetes API: `ToleratesTaint` takes a logger and a switch'
    kind: usage-changed
    changedIn: k8s.io/api
    keys: [ToleratesTaint]
    imports: { klog: k8s.io/klog/v2 }
    fixTitle: Leave the operators `Lt` and `Gt` off
    cases:
      - match: $toleration.ToleratesTaint($taint)
        where: { toleration: [k8s.io/api/core/v1.Toleration] }
        replace: $toleration.ToleratesTaint(klog.Background(), $taint, false)
    safety: safe
    message: In k8s.io/api v0.35, which controller-runtime 0.23 needs, `ToleratesTaint` takes three arguments.
    remedy: Passes `false`, so that tolerations that compare numbers match nothing, as before.
    notJudged:
      reason: The two forms need different Kubernetes libraries, which the probe shares between releases.
      source: k8s.io/api v0.35.0, `core/v1/toleration.go`

  - name: toleration-helpers
    title: 'Scheduling helpers: those for tolerations take a logger and a switch'
    kind: usage-changed
    changedIn: k8s.io/component-helpers
    keys: [FindMatchingUntoleratedTaint, TolerationsTolerateTaint]
    imports: { helpers: k8s.io/component-helpers/scheduling/corev1, klog: k8s.io/klog/v2 }
    fixTitle: Leave the operators `Lt` and `Gt` off
    cases:
      - match: helpers.FindMatchingUntoleratedTaint($taints, $tolerations, $filter)
        replace: helpers.FindMatchingUntoleratedTaint(klog.Background(), $taints, $tolerations, $filter, false)
      - match: helpers.TolerationsTolerateTaint($tolerations, $taint)
        replace: helpers.TolerationsTolerateTaint(klog.Background(), $tolerations, $taint, false)
    safety: safe
    message: In k8s.io/component-helpers v0.35, which goes with controller-runtime 0.23, this function takes two more arguments.
    remedy: Passes `false`, so that tolerations that compare numbers match nothing, as before.
    proof: The signatures were read in the source. No test compiles against that module.
    notJudged:
      reason: controller-runtime does not require this module, so the probe is not built with it.
      source: k8s.io/component-helpers v0.35.0, `scheduling/corev1/helpers.go`

  - name: cache-index-type
    title: 'Informers: the type `cache.Index` is no longer exported'
    kind: symbol-removed
    changedIn: k8s.io/client-go
    symbols: [k8s.io/client-go/tools/cache.Index]
    message: '`cache.Index` was removed in client-go v0.35, which controller-runtime 0.23 needs.'
    remedy: Use a `map[string]sets.Set[string]` of your own.

  - name: storagemigration-v1alpha1
    title: 'Kubernetes API: `storagemigration/v1alpha1` was removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/storagemigration/v1alpha1
      - k8s.io/client-go/applyconfigurations/storagemigration/v1alpha1
      - k8s.io/client-go/informers/storagemigration/v1alpha1
      - k8s.io/client-go/kubernetes/typed/storagemigration/v1alpha1
      - k8s.io/client-go/listers/storagemigration/v1alpha1
    message: The packages of `storagemigration/v1alpha1` were removed in k8s.io/api v0.35, which controller-runtime 0.23 needs.
    remedy: Use `storagemigration/v1beta1`.
