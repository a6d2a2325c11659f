rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.7.0.
    guide: omitted
    packages:
      containerservice/v1api20210501: [ManagedClusterWindowsProfile_STATUS.AdminPassword]
      containerservice/v1api20230201: [ManagedClusterWindowsProfile_STATUS.AdminPassword]
      containerservice/v1api20230202preview: [ManagedClusterWindowsProfile_STATUS.AdminPassword]
      containerservice/v1api20231001: [ManagedClusterWindowsProfile_STATUS.AdminPassword]
      containerservice/v1api20231102preview: [ManagedClusterWindowsProfile_STATUS.AdminPassword]

  - name: go-secret-field
    title: 'Go: a field became a `*genruntime.SecretReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.SecretReference'
    message: Some fields of the Go types change from `*string` to `*genruntime.SecretReference`.
    proof: The Go source of this release was compared with that of 2.7.0.
    guide: omitted
    packages:
      containerservice/v1api20210501: [ManagedClusterWindowsProfile.AdminPassword]
      containerservice/v1api20230201: [ManagedClusterWindowsProfile.AdminPassword]
      containerservice/v1api20230202preview: [ManagedClusterWindowsProfile.AdminPassword]
      containerservice/v1api20231001: [ManagedClusterWindowsProfile.AdminPassword]
      containerservice/v1api20231102preview: [ManagedClusterWindowsProfile.AdminPassword]
