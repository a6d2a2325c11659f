# What still compiles, and then fails in a cluster or a test.
rules:
  - name: inject-method
    title: 'Injection: `Inject…` methods are no longer called'
    kind: ./inject-methods.ts
    message: Since controller-runtime 0.15, nothing calls this `Inject…` method.
    details: >-
      The field that it sets stays nil, so the first request or reconcile that uses it panics. Where other code may do the
      method's work, the finding is `silent` and has no fix.
    remedy: >-
      Sets the field from the manager where the value is built, or calls the method there if the field is out of reach.
      That needs review unless the same function registers the value with that manager.
    guide: { source: v0.14.6/pkg/runtime/inject/inject.go, symbol: inject }
    correction: The removal came in 0.15, not in 0.10.

  - name: validator-never-registered
    title: 'Webhooks: validation methods without warnings are never called'
    kind: ./unregistered-validator.ts
    message: These validation methods return no `admission.Warnings`, so nothing has called them since controller-runtime 0.15.
    details: >-
      The builder registers no validation for the type. With `failurePolicy: Fail` every matching request fails, and with
      `Ignore` every one passes unchecked.
    remedy: >-
      Adds the result to all three methods. Objects that were stored while the webhook was off may then be rejected on
      their next update.
    guide: { source: v0.15.3/pkg/webhook/admission/validator.go, symbol: admission.Validator.ValidateCreate }

  - name: logger-never-set
    title: 'Logging: a program that sets no logger prints a stack trace'
    kind: ./missing-logger.ts
    impact: note
    message: Nothing in this program calls `SetLogger`. Since controller-runtime 0.15, that prints a stack trace.
    details: >-
      It is printed once, when the library first asks for its logger after the program has run for 30 seconds. The program
      goes on, and the library's logs are dropped as before.
    remedy: Calls `SetLogger` at the start of `main`, with klog, which client-go logs through too.

  - name: single-leader-lock
    title: 'Leader election: the `configmaps` and `endpoints` locks were removed'
    kind: ../shared/leader-locks.ts
    locks: [configmaps, endpoints]
    risk: an old and a new replica can both lead until the rollout ends
    message: client-go refuses the `configmaps` and `endpoints` locks, so leader election cannot be set up.
    details: The manager cannot be built, so the operator exits at start. client-go has refused them since 0.24.
    remedy: >-
      Uses `leases`. The old replicas do not see that lock, so stop them first, or roll out `configmapsleases` or
      `endpointsleases` on this release before you go on.
    guide:
      source: v0.15.3/pkg/manager/manager.go
      symbol: manager.Options.LeaderElectionResourceLock
      keywords: [multilock]

  - name: fake-client-status
    title: 'Fake client: a status write needs `WithStatusSubresource`'
    kind: ./fake-client-status.ts
    message: Since controller-runtime 0.15, the fake client writes a status only for types given to `WithStatusSubresource`.
    details: >-
      A test that writes the status of a custom resource through this client gets "not found". If only the code under test
      may do that, the finding is `silent`.
    remedy: Gives the builder those types.
    guide: { source: v0.15.3/pkg/client/fake/client.go, symbol: fake.ClientBuilder.WithStatusSubresource }

  - name: fake-client-deletion-timestamp
    title: 'Fake client: an object that is being deleted needs a finalizer'
    kind: ./fake-client-deletion.ts
    message: Since controller-runtime 0.15, the fake client refuses an object with a deletion timestamp and no finalizer.
    details: Building the client panics.
    remedy: Adds a finalizer. If the code under test looks for its own, use that one.

  - name: absent-group-error
    title: 'REST mapper: an absent API group is no `NoMatchError`'
    kind: ./absent-group.ts
    impact: silent
    until: '0.16.2'
    message: In controller-runtime 0.15, the error for an API group that the cluster lacks does not pass this test.
    details: Code that puts up with an optional CRD takes its absence for a failure.
    remedy: Go on to 0.16.2 or later, or also accept a `*discovery.ErrGroupDiscoveryFailed`.
