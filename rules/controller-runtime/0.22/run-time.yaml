# What still compiles, and then fails in a cluster or a test.
rules:
  - name: fake-client-type-meta
    title: 'Fake client: it clears the kind of a typed object'
    kind: ../shared/fake-type-meta.ts
    impact: silent
    testSetsKind: true
    message: Since controller-runtime 0.22, the fake client clears this even if the test sets `TypeMeta`, as one of this package does.
    remedy: Ask `apiutil.GVKForObject` or the client's `GroupVersionKindFor`. A client without a cache leaves it empty too.
