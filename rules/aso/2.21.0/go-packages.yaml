rules:
  - name: go-redis-package
    title: 'Go: the packages of two versions of Redis Enterprise were removed'
    language: go
    kind: ../shared/go-imports.ts
    groups: [cache]
    versions: 'v1api20210301|v1api20230701'
    message: The packages of two versions of Redis Enterprise were removed.
    remedy: Import another version of the group, and make the changes that its Azure API needs.
    proof: The packages of the Go module were compared with those of an earlier release.
