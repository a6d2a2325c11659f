rules:
  - name: go-owner-field
    title: 'Go: a field became a `*genruntime.KubernetesOwnerReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.KubernetesOwnerReference'
    message: Some fields of the Go types change from `*genruntime.KnownResourceReference` to `*genruntime.KubernetesOwnerReference`.
    proof: The Go source of this release was compared with that of 2.2.0.
    packages:
      dbformysql/v1: [UserSpec.Owner]
      dbforpostgresql/v1: [UserSpec.Owner]
