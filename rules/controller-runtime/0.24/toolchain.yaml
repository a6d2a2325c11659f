rules:
  - language: shell
    minimum: '1.26'
    variants: [alpine3.22, alpine3.23, alpine3.24, bookworm, trixie]
    safety: safe
    proof: The minimum is the `go` line of controller-runtime's `go.mod`. No test builds an image or runs a job.
    notJudged:
      reason: The old Go is too old for the upgraded module, and the tests pull no images.
      source: controller-runtime v0.24.1, `go.mod`
    rows:
      - name: builder-image
        title: 'Go: the builder image is older than Go 1.26'
        kind: go-image-minimum
        message: controller-runtime 0.24 needs Go 1.26, which this image does not have.
        remedy: Raises the image's tag.
      - name: ci-go-version
        title: 'Go: a CI job installs a Go older than 1.26'
        kind: go-job-minimum
        message: controller-runtime 0.24 needs Go 1.26, which this job does not have.
        remedy: 'Raises the version. With `go-version-file: go.mod`, `actions/setup-go` follows the `go` line by itself.'

  - name: golangci-lint
    title: 'golangci-lint: releases before v2.9 cannot check Go 1.26'
    language: shell
    kind: ../shared/golangci-lint.ts
    minimum: '2.9'
    to: '2.9.0'
    message: This release of golangci-lint was built with a Go older than 1.26, so it cannot check the upgraded module.
    remedy: Raises the version, within its major version.
    proof: Read in golangci-lint's release workflow at each tag, and in its `pkg/goutil/version.go`. No test runs it.

  - name: event-format-not-constant
    title: '`go vet`: a computed message of `Eventf` needs arguments from Go 1.26'
    kind: format-not-constant
    functions:
      - { of: [k8s.io/client-go/tools/record.EventRecorder], names: [Eventf], format: 3 }
      - { of: [k8s.io/client-go/tools/record.EventRecorder], names: [AnnotatedEventf], format: 4 }
    wrappers: [eventf]
    message: With the client-go of controller-runtime 0.24, `go vet` rejects a computed event format with no arguments.
    details: >-
      `go test` runs this check too, so the package's tests fail. The program builds and behaves as before: a `%` in
      the text is taken for a verb, and comes out garbled.
    remedy: Inserts `"%s"` as the format, which is what `go vet` suggests.
    proof: The findings in the example are the lines that `go vet` reports on v0.24.1.

  - name: envtest-latest
    title: 'setup-envtest: `@latest` needs Go 1.26'
    language: shell
    kind: ./envtest-latest.ts
    go: '1.26'
    impact: silent
    message: Since controller-runtime 0.24, the latest setup-envtest needs Go 1.26, so this may fail with the module's Go.
    details: >-
      It fails wherever `GOTOOLCHAIN` is `local`, as in the official images and after `actions/setup-go` 6, even if you
      do not upgrade. That happens again each time controller-runtime raises its `go` line.
    remedy: Install the branch of your controller-runtime, such as `@release-0.23`.
    proof: The minimum is the `go` line of setup-envtest's `go.mod`. No test builds it.
