rules:
  - name: go-alpha-package
    title: 'Go: the packages of the alpha versions were removed'
    language: go
    kind: ../shared/go-imports.ts
    versions: 'v1alpha1\w*'
    message: The packages of the alpha versions were removed.
    remedy: Import the package of the same date that begins with `v1api`.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: { heading: Alpha CRD versions }
