# What still compiles, and then fails in a cluster or a test.
rules:
  - name: fake-client-apply
    title: 'Fake client: server-side apply is refused'
    kind: ./fake-client-apply.ts
    impact: silent
    since: '0.17.2'
    until: '0.22.0'
    message: Since controller-runtime 0.17.2, the fake client refuses `client.Apply`, which the code under test may use.
    details: The patch returns "apply patches are not supported in the fake client". It used to be merged like any other.
    remedy: Handle the patch in `WithInterceptorFuncs`, or run the test against envtest.

  - name: fake-client-type-meta
    title: 'Fake client: it no longer fills in the kind of a typed object'
    kind: ../shared/fake-type-meta.ts
    impact: silent
    testSetsKind: false
    message: Since controller-runtime 0.17, the fake client leaves this empty, and a test of this package may get here with one.
    remedy: Ask `apiutil.GVKForObject` or the client's `GroupVersionKindFor`. A client without a cache leaves it empty too.
