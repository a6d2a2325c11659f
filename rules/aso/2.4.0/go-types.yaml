rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    since: 2.5.0
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.4.0.
    guide: omitted
    packages:
      compute/v1api20201201: [HardwareProfile_VmSize*]
      compute/v1api20220301: [HardwareProfile_VmSize*]
