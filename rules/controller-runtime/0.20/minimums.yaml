rules:
  - name: go-version
    title: 'Go: controller-runtime 0.20 needs Go 1.23'
    language: go-mod
    kind: go-minimum
    minimum: '1.23.0'
    safety: safe
    message: controller-runtime 0.20 needs Go 1.23.0 or later.
    remedy: Raises the `go` line in `go.mod` and in `go.work`.
    notJudged:
      reason: The library does not build with a lower `go` line, so there is no earlier behaviour to compare with.
      source: controller-runtime v0.20.4, `go.mod`
    guide: { source: v0.20.4/README.md, heading: Compatibility, row: CR v0.20 }

  - language: go-mod
    kind: module-minimum
    modules: [k8s.io/api, k8s.io/apiextensions-apiserver, k8s.io/apimachinery, k8s.io/apiserver, k8s.io/client-go]
    minimum: v0.32.0
    safety: safe
    remedy: Raises the version. Run `go mod tidy` afterwards.
    notJudged:
      reason: The fix is the upgrade itself. It names the release of the Kubernetes libraries that this one is built for.
      source: controller-runtime v0.20.4, `go.mod`
    rows:
      - name: kubernetes-version
        title: 'Kubernetes libraries: controller-runtime 0.20 needs v0.32'
        message: controller-runtime 0.20 needs the Kubernetes libraries at v0.32 or later.
        guide: { source: v0.20.4/README.md, heading: Compatibility, row: CR v0.20 }
      - name: kubernetes-held-back
        title: 'Kubernetes libraries: a `replace` line holds one below v0.32'
        directive: replace
        impact: silent
        message: This `replace` line holds a Kubernetes library below v0.32, which controller-runtime 0.20 is built for.
        details: '`go get` does not touch `replace` lines, so the build would mix versions that were never tested together.'
        guide: { source: v0.20.4/README.md, heading: Compatibility, keywords: [tested] }
