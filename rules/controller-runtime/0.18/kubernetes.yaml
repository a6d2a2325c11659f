# What changes in the Kubernetes libraries with v0.30.
rules:
  - name: client-go-too-new
    title: 'Kubernetes libraries: client-go v0.30 needs controller-runtime 0.18'
    language: go-mod
    kind: module-maximum
    anyVersion: true
    module: k8s.io/client-go
    tooNew: v0.30.0
    oldest: '0.15.0'
    packages:
      - '~'
      - ~/pkg/builder
      - ~/pkg/certwatcher
      - ~/pkg/controller
      - ~/pkg/manager
      - ~/pkg/metrics
      - ~/pkg/webhook
      - ~/pkg/webhook/admission
    message: client-go v0.30 and later do not compile with controller-runtime 0.15 to 0.17.
    details: The compiler stops in controller-runtime's metrics, where `leaderelection.SwitchMetric` is undefined.
    remedy: Upgrade controller-runtime, or take the Kubernetes libraries back. Raise them together from then on.
    proof: Those packages of those releases were type-checked against each series of client-go up to v0.37.

  - kind: symbol-removed
    title: 'Kubernetes API: `{{constant}}` was renamed'
    changedIn: k8s.io/api
    symbols: ['k8s.io/api/core/v1.{{constant}}']
    to: corev1.Deprecated{{constant}}
    imports: { corev1: k8s.io/api/core/v1 }
    safety: safe
    message: '`{{constant}}` was renamed in k8s.io/api v0.30, which controller-runtime 0.18 needs.'
    remedy: Uses the new name, which has the same value.
    rows:
      - name: apparmor-annotation
        with: { constant: AppArmorBetaContainerAnnotationKeyPrefix }
      - name: apparmor-localhost
        with: { constant: AppArmorBetaProfileNamePrefix }
      - name: apparmor-unconfined
        with: { constant: AppArmorBetaProfileNameUnconfined }
      - name: apparmor-runtime-default
        with: { constant: AppArmorBetaProfileRuntimeDefault }

  - kind: symbol-removed
    message: '{{what}} removed in {{module}} v0.30, which controller-runtime 0.18 needs.'
    changedIn: '{{module}}'
    rows:
      - name: apparmor-policy-annotations
        title: 'Kubernetes API: the AppArmor annotations of pod security policies were removed'
        symbols:
          - k8s.io/api/core/v1.AppArmorBetaAllowedProfilesAnnotationKey
          - k8s.io/api/core/v1.AppArmorBetaDefaultProfileAnnotationKey
        with: { what: This constant was, module: k8s.io/api }
        remedy: Delete the code. Only pod security policies had these annotations.
      - name: socket-address-validation
        title: 'Validation: `IsValidSocketAddr` was removed'
        symbols: [k8s.io/apimachinery/pkg/util/validation.IsValidSocketAddr]
        with: { what: '`IsValidSocketAddr` was', module: k8s.io/apimachinery }
        remedy: Use `netip.ParseAddrPort`.
      - name: switch-metric
        title: 'Leader election: `SwitchMetric` became `LeaderMetric`'
        symbols: [k8s.io/client-go/tools/leaderelection.SwitchMetric]
        with: { what: '`SwitchMetric` was', module: k8s.io/client-go }
        remedy: Return a `LeaderMetric`, which also needs `SlowpathExercised`.

  - name: ip-validation
    title: 'Validation: `IsValidIP` takes a path and returns field errors'
    kind: usage-changed
    changedIn: k8s.io/apimachinery
    keys: [IsValidIP]
    imports: { validation: k8s.io/apimachinery/pkg/util/validation }
    cases: [{ match: validation.IsValidIP($value) }]
    message: In k8s.io/apimachinery v0.30, which controller-runtime 0.18 needs, `IsValidIP` takes the field's path first.
    remedy: Pass the path, and treat the result as a `field.ErrorList`.
