format: 2
id: controller-runtime-0.25
version: '0.25.0'
target: '0.25.3'
proof: >-
  The rules come from comparing the exported API and the source with those of the release before. Each example passes
  Go's type checker against that release, and each fixed one passes `go vet` on v0.25.3.
guide:
  title: controller-runtime v0.25.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.25.0
requires:
  go: '1.26.0'
  k8s.io/api: v0.37.0
  k8s.io/apiextensions-apiserver: v0.37.0
  k8s.io/apimachinery: v0.37.0
  k8s.io/apiserver: v0.37.0
  k8s.io/client-go: v0.37.0
  k8s.io/component-base: v0.37.0
summary: '`GetEventRecorder` returns a wider interface, and the Kubernetes libraries move to v0.37.'

rules:
  - name: event-recorder-result
    title: 'Manager: `GetEventRecorder` returns `recorder.EventRecorder`'
    kind: method-changed
    interfaces: [~.Manager, ~/pkg/manager.Manager, ~/pkg/cluster.Cluster, ~/pkg/recorder.Provider]
    methods: [GetEventRecorder]
    parameters: [string]
    results: [k8s.io/client-go/tools/events.EventRecorder]
    alongside: [GetEventRecorderFor]
    message: Since controller-runtime 0.25, `GetEventRecorder` returns a `recorder.EventRecorder`.
    details: Calls are not affected. Your own managers, clusters and recorder providers are, and so are mocks of them.
    remedy: Change the result, and give your recorder `AnnotatedEventf`. If the type is a generated mock, generate it again.

  - language: go-mod
    kind: module-minimum
    modules: [k8s.io/api, k8s.io/apiextensions-apiserver, k8s.io/apimachinery, k8s.io/apiserver, k8s.io/client-go]
    minimum: v0.37.0
    safety: safe
    remedy: Raises the version. Run `go mod tidy` afterwards.
    notJudged:
      reason: The fix is the upgrade itself. It names the release of the Kubernetes libraries that this one is built for.
      source: controller-runtime v0.25.3, `go.mod`
    rows:
      - name: kubernetes-version
        title: 'Kubernetes libraries: controller-runtime 0.25 needs v0.37'
        impact: note
        message: controller-runtime 0.25 needs the Kubernetes libraries at v0.37 or later.
        details: Nothing breaks by that alone, because the go command raises them with the library.
      - name: kubernetes-held-back
        title: 'Kubernetes libraries: a `replace` line holds one below v0.37'
        directive: replace
        impact: silent
        message: This `replace` line holds a Kubernetes library below v0.37, which controller-runtime 0.25 is built for.

manual:
  - title: Options of `NewWithWatch`
    ifPresent: NewWithWatch
    text: >-
      It used to ignore `DryRun`, `FieldOwner` and `FieldValidation`, and now applies them. A client that was given
      `DryRun` stops writing.
  - title: A negative webhook port
    ifPresent: pkg/webhook
    text: It used to mean 9443, and now switches the webhook server off. The readiness check of that server then passes.
  - title: Options for creating a subresource
    ifPresent: SubResourceCreateOptions
    text: A `SubResourceCreateOptions` that is passed to `Create` used to be ignored. Now it counts, its `DryRun` included.
  - title: Tests with the fake client
    ifPresent: pkg/client/fake
    text: >-
      `Update` keeps the managed fields that the object brings, and `Status().Apply` writes the result back into its
      argument. Run those tests.

expect:
  - title: Some types print under another name
    ifPresent: [client.Object, cache.Informer]
    text: >-
      `client.Object`, `client.FieldIndexer`, `cache.Informer` and `cache.Informers` are aliases of types in `cacheapi`.
      Code compiles as before, and compiler errors and mocks that you generate again name that package.
