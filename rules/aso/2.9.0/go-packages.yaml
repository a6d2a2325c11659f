rules:
  - name: go-aks-package
    title: 'Go: the package of a preview version of AKS was removed'
    language: go
    kind: ../shared/go-imports.ts
    groups: [containerservice]
    versions: 'v1api20230202preview'
    message: The package of a preview version of AKS was removed.
    remedy: Import another version of the group, and make the changes that its Azure API needs.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: { heading: v1api20230202preview }
