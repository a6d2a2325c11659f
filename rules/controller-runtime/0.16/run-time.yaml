# What fails in a cluster, and the constants for it that no longer compile.
rules:
  - name: combined-leader-lock
    title: 'Leader election: the `configmapsleases` and `endpointsleases` locks were removed'
    kind: ../shared/leader-locks.ts
    locks: [configmapsleases, endpointsleases]
    risk: a replica from before the combined lock could lead at the same time
    message: client-go refuses the `configmapsleases` and `endpointsleases` locks, so leader election cannot be set up.
    details: >-
      The manager cannot be built, so the operator exits at start. The locks were removed in client-go 0.28, which
      controller-runtime 0.16 needs.
    remedy: &leases Uses `leases`. A replica with the combined lock holds the lease too, so a rolling update keeps one leader.
    guide: &locks
      source: v0.15.3/pkg/manager/manager.go
      symbol: manager.Options.LeaderElectionResourceLock
      keywords: [multilock]

  - name: leader-lock-constant
    title: 'Leader election: the constants for the combined locks were removed'
    kind: ./lock-constants.ts
    message: This lock was removed in client-go 0.28, which controller-runtime 0.16 needs.
    details: Writing its name as a string would compile, but the operator would exit at start.
    remedy: *leases
    guide: *locks

  - name: empty-namespace-key
    title: 'Cache: an empty key in a map of namespaces breaks reads'
    kind: ./empty-namespace.ts
    until: '0.20.3'
    message: This namespace may be empty. As a key it makes reads in a single namespace fail with "unknown namespace for the cache".
    details: >-
      Up to 0.16.2 `Get` and `List` both fail. After that only `List` does, so it is reported only if the module lists in a
      namespace. 0.19.7 has the repair too.
    remedy: Leaves the map nil if the name is empty, which watches every namespace.
    guide: { source: v0.16.6/pkg/cache/cache.go, symbol: cache.Options.DefaultNamespaces }

  - name: shared-metrics-port
    title: 'Manager: two managers serve metrics on one port'
    kind: ./shared-metrics-port.ts
    impact: silent
    anyVersion: true
    message: This manager serves metrics on the default port 8080, and so may another that this function builds.
    details: >-
      The second to start exits with "address already in use". It is easy to lose `MetricsBindAddress: "0"` in the move to
      `Metrics`.
    remedy: Set `Metrics.BindAddress` to "0" in one of them. They share one registry, so the other serves all the metrics.
    guide: { source: v0.16.6/pkg/metrics/server/server.go, symbol: server.Options.BindAddress }

  - name: fake-client-unstructured-status
    title: 'Fake client: a status write of an unstructured object can panic'
    kind: ./unstructured-status.ts
    impact: silent
    since: '0.16.2'
    until: '0.16.3'
    message: In controller-runtime 0.16.2, this write panics if the scheme has a Go type for the object's kind.
    remedy: Go on to 0.16.3 or later.
