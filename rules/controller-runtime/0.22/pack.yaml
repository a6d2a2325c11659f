format: 2
id: controller-runtime-0.22
version: '0.22.0'
target: '0.22.5'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one against v0.22.5.
  Where a safe fix changes a statement, the example is run before and after it, and behaves the same.
guide:
  title: controller-runtime v0.22.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.22.0
requires:
  go: '1.24.0'
  k8s.io/api: v0.34.3
  k8s.io/apiextensions-apiserver: v0.34.3
  k8s.io/apimachinery: v0.34.3
  k8s.io/apiserver: v0.34.3
  k8s.io/client-go: v0.34.3
  k8s.io/component-base: v0.34.3
summary: Clients gain `Apply`, and a few low-level signatures change.

rules:
  - name: writer-apply
    title: 'Client: the interface also has `Apply`'
    kind: method-required
    interfaces: [~/pkg/client.Client, ~/pkg/client.WithWatch, ~/pkg/client.Writer]
    methods: [Apply]
    lastParameter: ~/pkg/client.ApplyOption
    without: [~/pkg/client.Reader, ~/pkg/client.StatusClient, ~/pkg/client.SubResourceClientConstructor]
    recognise: { methods: [DeleteAllOf, Create, Delete, Patch, Update], parameter: ~/pkg/client.DeleteAllOfOption }
    message: Since controller-runtime 0.22, a client also needs `Apply`.
    remedy: >-
      Add the method. If the type is a generated mock, generate it again. If it has an `Apply` of its own with other
      parameters, rename that.

  - name: priority-pointer
    title: 'Queues: `AddOpts.Priority` became a pointer'
    kind: usage-changed
    keys: [Priority]
    triggers: [[AddOpts]]
    fixTitle: Pass a pointer
    imports: &imports
      apiutil: ~/pkg/client/apiutil
      priorityqueue: ~/pkg/controller/priorityqueue
      ptr: k8s.io/utils/ptr
    cases:
      - match: 'priorityqueue.AddOpts{Priority: $priority, $fields...}'
        where: { priority: [int, ~/pkg/handler.LowPriority] }
        replace: 'priorityqueue.AddOpts{Priority: ptr.To($priority), $fields...}'
    safety: safe
    message: '`AddOpts.Priority` is a pointer since controller-runtime 0.22.'
    remedy: Wraps the value in `ptr.To`.

  - name: rest-client-for-gvk
    title: 'Client: `RESTClientForGVK` takes one more argument'
    kind: usage-changed
    keys: [RESTClientForGVK]
    fixTitle: Keep using protobuf where possible
    imports: *imports
    cases:
      - match: apiutil.RESTClientForGVK($kind, $unstructured, $config, $codecs, $client)
        replace: apiutil.RESTClientForGVK($kind, false, $unstructured, $config, $codecs, $client)
    safety: safe
    message: Since controller-runtime 0.22, `RESTClientForGVK` takes a bool that switches protobuf off.
    remedy: Passes `false`.

  - name: fake-resource-lock
    title: 'Leader election: the fake `ResourceLock` is no longer exported'
    kind: symbol-removed
    symbols: [~/pkg/leaderelection/fake.ResourceLock]
    message: The fake `ResourceLock` type is not exported since controller-runtime 0.22.
    remedy: Use the interface that `NewResourceLock` returns.

manual:
  - title: Nil selectors
    ifPresent: [MatchingLabelsSelector, MatchingFieldsSelector]
    text: '`MatchingLabelsSelector` and `MatchingFieldsSelector` with a nil selector match nothing.'
  - title: Tests with the fake client
    ifPresent: pkg/client/fake
    text: It clears `TypeMeta` on typed objects, and rejects types that embed their metadata by pointer.
  - title: Priorities in variables
    ifPresent: priorityqueue
    text: Assignments to `AddOpts.Priority`, and reads of it, need a pointer too. The compiler points at each.
