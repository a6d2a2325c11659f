rules:
  - name: go-aks-package
    title: 'Go: the packages of two versions of AKS were removed'
    language: go
    kind: ../shared/go-imports.ts
    groups: [containerservice]
    versions: 'v1api20210501|v1api20231102preview'
    message: The packages of two versions of AKS were removed.
    remedy: Import another version of the group, and make the changes that its Azure API needs.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: { keywords: [Removed, v1api20210501] }
