# What changes in the Kubernetes libraries with v0.29.
rules:
  - name: pod-security-policy
    title: 'Kubernetes API: `PodSecurityPolicy` was removed'
    kind: symbol-removed
    changedIn: k8s.io/api
    symbols:
      - k8s.io/api/policy/v1beta1.PodSecurityPolicy
      - k8s.io/api/policy/v1beta1.PodSecurityPolicyList
      - k8s.io/api/policy/v1beta1.PodSecurityPolicySpec
    message: '`PodSecurityPolicy` and its parts were removed in k8s.io/api v0.29, which controller-runtime 0.17 needs.'
    remedy: Delete the code, or use unstructured objects for clusters older than Kubernetes 1.25.

  - name: shortcut-expander
    title: 'REST mapper: `NewShortcutExpander` takes a handler for warnings'
    kind: usage-changed
    changedIn: k8s.io/client-go
    keys: [NewShortcutExpander]
    imports: { restmapper: k8s.io/client-go/restmapper }
    fixTitle: Pass no handler
    cases:
      - match: restmapper.NewShortcutExpander($mapper, $discovery)
        replace: restmapper.NewShortcutExpander($mapper, $discovery, nil)
    safety: safe
    message: In client-go v0.29, which controller-runtime 0.17 needs, `NewShortcutExpander` takes a third argument.
    remedy: Passes nil, so that nothing is warned of, as before.
    notJudged:
      reason: The two forms need different Kubernetes libraries, which the probe shares between releases.
      source: k8s.io/client-go v0.29.2, `restmapper/shortcut.go`

  - name: not-supported-nil
    title: 'Validation: `field.NotSupported` cannot infer its type from nil'
    kind: usage-changed
    changedIn: k8s.io/apimachinery
    keys: [NotSupported]
    imports: { field: k8s.io/apimachinery/pkg/util/validation/field }
    fixTitle: Give nil a type
    validFrom: any
    cases:
      - match: field.NotSupported($path, $value, nil)
        replace: field.NotSupported($path, $value, []string(nil))
    safety: safe
    message: In k8s.io/apimachinery v0.29, which controller-runtime 0.17 needs, `field.NotSupported` is generic.
    remedy: Passes `[]string(nil)`.

  - name: spdy-round-tripper
    title: 'Streams: the constructors of `spdy` also return an error'
    kind: usage-changed
    changedIn: k8s.io/apimachinery
    keys: [NewRoundTripper, NewRoundTripperWithConfig, NewRoundTripperWithProxy]
    imports: { spdy: k8s.io/apimachinery/pkg/util/httpstream/spdy }
    cases:
      - { form: statement, match: '$name := spdy.NewRoundTripper($config)' }
      - { form: statement, match: '$name := spdy.NewRoundTripperWithConfig($config)' }
      - { form: statement, match: '$name := spdy.NewRoundTripperWithProxy($config, $proxy)' }
    message: In k8s.io/apimachinery v0.29, which controller-runtime 0.17 needs, this function also returns an error.
    remedy: Handle the error.

  - name: flowcontrol-v1alpha1
    title: 'Kubernetes API: `flowcontrol/v1alpha1` was removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/flowcontrol/v1alpha1
      - k8s.io/client-go/applyconfigurations/flowcontrol/v1alpha1
      - k8s.io/client-go/informers/flowcontrol/v1alpha1
      - k8s.io/client-go/kubernetes/typed/flowcontrol/v1alpha1
      - k8s.io/client-go/listers/flowcontrol/v1alpha1
    message: The packages of `flowcontrol/v1alpha1` were removed in k8s.io/api v0.29, which controller-runtime 0.17 needs.
    remedy: Use `flowcontrol/v1`.
