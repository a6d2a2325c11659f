rules:
  - name: go-aks-package
    title: 'Go: the packages of two versions of AKS were removed'
    language: go
    kind: ../shared/go-imports.ts
    groups: [containerservice]
    versions: 'v1api20230201|v1api20231001'
    message: The packages of two versions of AKS were removed.
    remedy: Import another version of the group, and make the changes that its Azure API needs.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: omitted

  - name: go-scheduled-query-rule-package
    title: 'Go: the package of a preview version of scheduled query rules was removed'
    language: go
    kind: ../shared/go-imports.ts
    groups: [insights]
    versions: 'v1api20240101preview'
    message: The package of a preview version of scheduled query rules was removed.
    remedy: Import another version of the group, and make the changes that its Azure API needs.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: { keywords: [ScheduledQueryRule] }
