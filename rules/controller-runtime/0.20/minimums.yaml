rules:
  - name: go-version
    language: go-mod
    kind: go-minimum
    minimum: '1.23.0'
    safety: safe
    message: controller-runtime 0.20 needs Go 1.23.0 or later.
    remedy: Raises the `go` line, here and in `go.work`.
    notJudged:
      reason: The library does not build with a lower `go` line, so there is no earlier behaviour to compare with.
      source: controller-runtime v0.20.4, `go.mod`
    guide: omitted

  - language: go-mod
    kind: module-minimum
    modules: [k8s.io/api, k8s.io/apiextensions-apiserver, k8s.io/apimachinery, k8s.io/apiserver, k8s.io/client-go]
    minimum: v0.32.0
    safety: safe
    remedy: Raises the version. Run `go mod tidy` afterwards.
    notJudged:
      reason: The fix is the upgrade itself. It names the release of the Kubernetes libraries that this one is built for.
      source: controller-runtime v0.20.4, `go.mod`
    guide: omitted
    rows:
      - name: kubernetes-version
        message: controller-runtime 0.20 needs this module at v0.32 or later.
      - name: kubernetes-held-back
        directive: replace
        impact: silent
        message: This line holds the module below the v0.32 that controller-runtime 0.20 is built for.
        details: '`go get` does not touch `replace` lines, so the build would mix versions that were never tested together.'
