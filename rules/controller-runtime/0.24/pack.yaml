format: 2
id: controller-runtime-0.24
version: '0.24.0'
target: '0.24.1'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one against v0.24.1.
  Where a safe fix changes a statement, the example is run before and after it, and behaves the same.
guide:
  title: controller-runtime v0.24.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.24.0
requires:
  go: '1.26.0'
  k8s.io/api: v0.36.0
  k8s.io/apiextensions-apiserver: v0.36.0
  k8s.io/apimachinery: v0.36.0
  k8s.io/apiserver: v0.36.0
  k8s.io/client-go: v0.36.0
  k8s.io/component-base: v0.36.0
summary: '`WithCustomPath` is gone from the webhook builder, and informers gain a method.'

rules:
  - name: custom-path
    title: 'Webhook builder: `WithCustomPath` was removed'
    kind: ./custom-path.ts
    message: '`WithCustomPath` was removed in controller-runtime 0.24.'
    remedy: >-
      Calls `WithDefaulterCustomPath` if the builder has only a defaulter, and `WithValidatorCustomPath` if it has only
      a validator.
    guide: { source: v0.21.0/pkg/builder/webhook.go, symbol: builder.WebhookBuilder.WithCustomPath }

  - name: informer-synced-checker
    title: 'Cache: an informer also needs `HasSyncedChecker`'
    kind: method-required
    interfaces: [~/pkg/cache.Informer]
    methods: [HasSyncedChecker]
    message: Since controller-runtime 0.24, an informer also needs `HasSyncedChecker`.
    remedy: Add the method, or embed the interface.

  - name: fake-informer-synced
    title: 'Cache: `FakeInformer.Synced` became a method'
    kind: usage-changed
    keys: [Synced, SyncedLock]
    triggers: [[FakeInformer]]
    imports: { controllertest: ~/pkg/controller/controllertest }
    cases:
      - match: 'controllertest.FakeInformer{Synced: $synced, $fields...}'
      - form: statement
        match: $informer.Synced = $synced
        where: &informer { informer: [~/pkg/controller/controllertest.FakeInformer] }
      - { match: $informer.SyncedLock, where: *informer }
    message: Since controller-runtime 0.24, `FakeInformer.Synced` is a method, and `SyncedLock` is gone.
    remedy: Build the informer with `controllertest.NewFakeInformer`, and call `Synced()` on it.

  - name: go-version
    title: 'Go: controller-runtime 0.24 needs Go 1.26'
    language: go-mod
    kind: go-minimum
    minimum: '1.26.0'
    safety: safe
    message: controller-runtime 0.24 needs Go 1.26.0 or later.
    remedy: Raises the `go` line in `go.mod` and in `go.work`.
    notJudged:
      reason: The library does not build with a lower `go` line, so there is no earlier behaviour to compare with.
      source: controller-runtime v0.24.1, `go.mod`

  - language: go-mod
    kind: module-minimum
    modules: [k8s.io/api, k8s.io/apiextensions-apiserver, k8s.io/apimachinery, k8s.io/apiserver, k8s.io/client-go]
    minimum: v0.36.0
    safety: safe
    remedy: Raises the version. Run `go mod tidy` afterwards.
    notJudged:
      reason: The fix is the upgrade itself. It names the release of the Kubernetes libraries that this one is built for.
      source: controller-runtime v0.24.1, `go.mod`
    rows:
      - name: kubernetes-version
        title: 'Kubernetes libraries: controller-runtime 0.24 needs v0.36'
        message: controller-runtime 0.24 needs the Kubernetes libraries at v0.36 or later.
      - name: kubernetes-held-back
        title: 'Kubernetes libraries: a `replace` line holds one below v0.36'
        directive: replace
        impact: silent
        message: This `replace` line holds a Kubernetes library below v0.36, which controller-runtime 0.24 is built for.

manual:
  - title: More checks of `go vet`
    text: >-
      With `go 1.26`, it rejects `%q` for an `int`, and checks the formats that go to your own interfaces' `Printf`-like
      methods. `go test` runs both checks. Run `go vet ./...` after the bump.
  - title: gRPC interceptors of OpenTelemetry
    ifPresent: [otelgrpc.UnaryServerInterceptor, otelgrpc.StreamServerInterceptor]
    text: The Kubernetes libraries raise `otelgrpc` to a release without them. Use `otelgrpc.NewServerHandler`.
  - title: Go versions in CI
    text: Jobs that take Go from a file such as `.go-version` or `.tool-versions` need 1.26 or later.
