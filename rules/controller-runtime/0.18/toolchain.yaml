rules:
  - language: shell
    minimum: '1.22'
    variants: [alpine3.18, alpine3.19, alpine3.20, alpine3.21, bullseye, bookworm]
    safety: safe
    proof: The minimum is the `go` line of controller-runtime's `go.mod`. No test builds an image or runs a job.
    notJudged:
      reason: The old Go is too old for the upgraded module, and the tests pull no images.
      source: controller-runtime v0.18.7, `go.mod`
    rows:
      - name: builder-image
        title: 'Go: the builder image is older than Go 1.22'
        kind: go-image-minimum
        message: controller-runtime 0.18 needs Go 1.22, which this image does not have.
        remedy: Raises the image's tag.
      - name: ci-go-version
        title: 'Go: a CI job installs a Go older than 1.22'
        kind: go-job-minimum
        message: controller-runtime 0.18 needs Go 1.22, which this job does not have.
        remedy: 'Raises the version. With `go-version-file: go.mod`, `actions/setup-go` follows the `go` line by itself.'

  - name: controller-gen
    title: 'controller-gen: versions before v0.14 crash with Go 1.22'
    language: shell
    kind: go-tool-minimum
    package: sigs.k8s.io/controller-tools/cmd/controller-gen
    minimum: v0.14.0
    to: v0.15.0
    risk: the generated code and CRDs may change
    message: controller-runtime 0.18 needs Go 1.22, and this controller-gen panics when it is built with that.
    remedy: Raises the version to the one for Kubernetes 1.30. Generate again, and read the difference.
    proof: v0.11.4 panics when it is built with Go 1.26.8. No test builds it.
