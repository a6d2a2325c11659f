rules:
  - language: shell
    minimum: '1.20'
    variants: [alpine3.16, alpine3.17, alpine3.18, alpine3.19, bullseye, bookworm]
    safety: safe
    impact: silent
    details: Go before 1.21 tries to build a module with a higher `go` line, and fails only if the code uses something new.
    proof: The minimum is the `go` line of controller-runtime's `go.mod`. No test builds an image or runs a job.
    notJudged:
      reason: The old Go is too old for the upgraded module, and the tests pull no images.
      source: controller-runtime v0.15.3, `go.mod`
    rows:
      - name: builder-image
        title: 'Go: the builder image is older than Go 1.20'
        kind: go-image-minimum
        message: controller-runtime 0.15 is written for Go 1.20, so this image may fail to build it.
        remedy: Raises the image's tag.
      - name: ci-go-version
        title: 'Go: a CI job installs a Go older than 1.20'
        kind: go-job-minimum
        message: controller-runtime 0.15 is written for Go 1.20, so this job may fail to build it.
        remedy: 'Raises the version. With `go-version-file: go.mod`, `actions/setup-go` follows the `go` line by itself.'
