rules:
  - name: go-fleet-package
    title: 'Go: the package of the preview version of Fleet was removed'
    language: go
    kind: ../shared/go-imports.ts
    groups: [containerservice]
    versions: 'v1api20230315preview'
    message: The package of the preview version of Fleet was removed.
    remedy: Import another version of the group, and make the changes that its Azure API needs.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: { keywords: [Removed, Fleet] }
