rules:
  - language: shell
    minimum: '1.25'
    variants: [alpine3.21, alpine3.22, alpine3.23, alpine3.24, bookworm, trixie]
    safety: safe
    proof: The minimum is the `go` line of controller-runtime's `go.mod`. No test builds an image or runs a job.
    notJudged:
      reason: The old Go is too old for the upgraded module, and the tests pull no images.
      source: controller-runtime v0.23.3, `go.mod`
    rows:
      - name: builder-image
        title: 'Go: the builder image is older than Go 1.25'
        kind: go-image-minimum
        message: controller-runtime 0.23 needs Go 1.25, which this image does not have.
        remedy: Raises the image's tag.
      - name: ci-go-version
        title: 'Go: a CI job installs a Go older than 1.25'
        kind: go-job-minimum
        message: controller-runtime 0.23 needs Go 1.25, which this job does not have.
        remedy: 'Raises the version. With `go-version-file: go.mod`, `actions/setup-go` follows the `go` line by itself.'

  - name: golangci-lint
    title: 'golangci-lint: releases before v2.4 cannot check Go 1.25'
    language: shell
    kind: ../shared/golangci-lint.ts
    minimum: '2.4'
    to: '2.4.0'
    message: This release of golangci-lint was built with a Go older than 1.25, so it cannot check the upgraded module.
    remedy: Raises the version, within its major version.
    proof: Read in golangci-lint's release workflow at each tag, and in its `pkg/goutil/version.go`. No test runs it.

  - language: shell
    kind: go-tool-minimum
    name: '{{tool}}'
    title: '{{tool}}: versions before {{minimum}} do not build with Go 1.25'
    minimum: '{{minimum}}'
    risk: what it generates may change
    message: controller-runtime 0.23 needs Go 1.25, with which this version of {{tool}} cannot be built or run.
    details: >-
      It requires a `golang.org/x/tools` that Go 1.25 does not compile, with the error `invalid array length`. A binary
      that was built earlier hides this until the next clean checkout.
    remedy: Raises the version. Run the tool again, and read the difference.
    proof: Go 1.26.8 does not compile a package that these versions import. No test builds them.
    rows:
      - with: { tool: controller-gen, minimum: v0.16.4 }
        package: sigs.k8s.io/controller-tools/cmd/controller-gen
        to: v0.20.1
      - with: { tool: mockgen, minimum: v0.6.0 }
        package: go.uber.org/mock/mockgen
        from: v0.5.0
        to: v0.6.0
      - with: { tool: crd-ref-docs, minimum: v0.2.0 }
        package: github.com/elastic/crd-ref-docs
        from: v0.0.9
        to: v0.2.0
      - with: { tool: golangci-lint, minimum: v1.62.0 }
        name: golangci-lint-build
        package: github.com/golangci/golangci-lint/cmd/golangci-lint
        to: v1.64.8
        risk: newer linters may report more
