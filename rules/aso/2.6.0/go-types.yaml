rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.5.0.
    guide: omitted
    packages:
      compute/v1api20201201:
        [VirtualMachineScaleSetExtension_STATUS.ProtectedSettings, VirtualMachineExtension_STATUS.ProtectedSettings]
      compute/v1api20220301:
        [VirtualMachineScaleSetExtension_STATUS.ProtectedSettings, VirtualMachineExtension_STATUS.ProtectedSettings]

  - name: go-secret-map-field
    title: 'Go: a field became a `*genruntime.SecretMapReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.SecretMapReference'
    message: Some fields of the Go types change from `map[string]v1.JSON` to `*genruntime.SecretMapReference`.
    proof: The Go source of this release was compared with that of 2.5.0.
    guide: omitted
    packages:
      compute/v1api20201201: [VirtualMachineScaleSetExtension.ProtectedSettings]
      compute/v1api20220301: [VirtualMachineScaleSetExtension.ProtectedSettings]

  - name: go-secret-field
    title: 'Go: a field became a `*genruntime.SecretReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.SecretReference'
    message: Some fields of the Go types change from `genruntime.SecretReference` to `*genruntime.SecretReference`.
    proof: The Go source of this release was compared with that of 2.5.0.
    guide: omitted
    packages:
      containerinstance/v1api20211001: [LogAnalytics.WorkspaceKey]
      dbformariadb/v1api20180601: [ServerPropertiesForDefaultCreate.AdministratorLoginPassword]
      devices/v1api20210702: [StorageEndpointProperties.ConnectionString]
