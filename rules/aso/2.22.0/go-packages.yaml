rules:
  - name: go-mariadb-package
    title: 'Go: the packages of MariaDB were removed'
    language: go
    kind: ../shared/go-imports.ts
    groups: [dbformariadb]
    versions: '\w+'
    message: The packages of MariaDB were removed.
    remedy: Azure has retired the service. Delete the code that manages it.
    proof: The packages of the Go module were compared with those of an earlier release.
