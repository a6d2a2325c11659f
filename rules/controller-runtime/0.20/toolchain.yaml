rules:
  - language: shell
    minimum: '1.23'
    variants: [alpine3.19, alpine3.20, alpine3.21, alpine3.22, bullseye, bookworm, trixie]
    safety: safe
    proof: The minimum is the `go` line of controller-runtime's `go.mod`. No test builds an image or runs a job.
    notJudged:
      reason: The old Go is too old for the upgraded module, and the tests pull no images.
      source: controller-runtime v0.20.4, `go.mod`
    guide: { source: v0.20.4/README.md, heading: Compatibility, row: CR v0.20 }
    rows:
      - name: builder-image
        title: 'Go: the builder image is older than Go 1.23'
        kind: go-image-minimum
        message: controller-runtime 0.20 needs Go 1.23, which this image does not have.
        remedy: Raises the image's tag.
      - name: ci-go-version
        title: 'Go: a CI job installs a Go older than 1.23'
        kind: go-job-minimum
        message: controller-runtime 0.20 needs Go 1.23, which this job does not have.
        remedy: 'Raises the version. With `go-version-file: go.mod`, `actions/setup-go` follows the `go` line by itself.'

  - name: golangci-lint
    title: 'golangci-lint: releases before v1.60 cannot check Go 1.23'
    language: shell
    kind: ../shared/golangci-lint.ts
    minimum: '1.60'
    to: '1.64.8'
    message: This release of golangci-lint was built with a Go older than 1.23, so it cannot check the upgraded module.
    remedy: Raises the version, within its major version.
    proof: Read in golangci-lint's release workflow at each tag, and in its `pkg/goutil/version.go`. No test runs it.
