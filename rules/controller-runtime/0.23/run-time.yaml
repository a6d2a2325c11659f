# What still compiles, and then fails in a cluster.
rules:
  - name: events-rbac
    title: 'Events: `GetEventRecorder` needs RBAC for `events.k8s.io`'
    kind: ./events-rbac.ts
    impact: silent
    anyVersion: true
    message: This recorder writes to the group `events.k8s.io`, but the repository grants events only in the core group.
    details: >-
      The API server refuses each event, and the operator only logs that. A grant counts if it is in a marker of the
      module, or in any manifest, chart or source file of the repository.
    remedy: Adds a marker for the new group below each one for the core group, which leader election still writes to.
