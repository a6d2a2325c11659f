rules:
  - language: shell
    minimum: '1.24'
    variants: [alpine3.20, alpine3.21, alpine3.22, alpine3.23, bullseye, bookworm, trixie]
    safety: safe
    proof: The minimum is the `go` line of controller-runtime's `go.mod`. No test builds an image or runs a job.
    notJudged:
      reason: The old Go is too old for the upgraded module, and the tests pull no images.
      source: controller-runtime v0.21.0, `go.mod`
    rows:
      - name: builder-image
        title: 'Go: the builder image is older than Go 1.24'
        kind: go-image-minimum
        message: controller-runtime 0.21 needs Go 1.24, which this image does not have.
        remedy: Raises the image's tag.
      - name: ci-go-version
        title: 'Go: a CI job installs a Go older than 1.24'
        kind: go-job-minimum
        message: controller-runtime 0.21 needs Go 1.24, which this job does not have.
        remedy: 'Raises the version. With `go-version-file: go.mod`, `actions/setup-go` follows the `go` line by itself.'

  - name: golangci-lint
    title: 'golangci-lint: releases before v1.64 cannot check Go 1.24'
    language: shell
    kind: ../shared/golangci-lint.ts
    minimum: '1.64'
    to: '1.64.8'
    message: This release of golangci-lint was built with a Go older than 1.24, so it cannot check the upgraded module.
    remedy: Raises the version, within its major version.
    proof: Read in golangci-lint's release workflow at each tag, and in its `pkg/goutil/version.go`. No test runs it.

  - name: format-not-constant
    title: '`go vet`: a computed format string needs arguments from Go 1.24'
    kind: format-not-constant
    functions:
      - { of: [fmt], names: [Errorf, Printf, Sprintf] }
      - { of: [fmt], names: [Appendf, Fprintf], format: 1 }
      - { of: [log, log.Logger, log.New(), log.Default()], names: [Fatalf, Panicf, Printf] }
      - { of: [testing.T, testing.B, testing.F, testing.TB], names: [Errorf, Fatalf, Logf, Skipf] }
      - { of: [k8s.io/klog/v2, k8s.io/klog/v2.V()], names: [Errorf, Exitf, Fatalf, Infof, Warningf] }
      - of: [github.com/sirupsen/logrus, github.com/sirupsen/logrus.Entry]
        names: [Debugf, Errorf, Fatalf, Infof, Warnf]
      - { of: [github.com/pkg/errors], names: [Errorf] }
      - { of: [github.com/pkg/errors], names: [WithMessagef, Wrapf], format: 1 }
      - { of: [google.golang.org/grpc/status], names: [Errorf], format: 1 }
    wrappers: [Failf, debugf, errorf, failf, fatalf, infof, logf, printf, warnf]
    message: With the `go 1.24` line that controller-runtime 0.21 needs, `go vet` rejects a computed format with no arguments.
    details: >-
      `go test` runs this check too, so the package's tests fail. The program builds and behaves as before: a `%` in
      the text is taken for a verb, and comes out garbled.
    remedy: Inserts `"%s"` as the format, which is what `go vet` suggests.
    proof: The findings in the example are the lines that `go vet` reports once the `go` line is raised.
