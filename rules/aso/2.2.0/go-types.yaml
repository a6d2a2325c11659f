rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.1.0.
    guide: omitted
    packages:
      containerservice/v1api20210501: [ManagedClusterServicePrincipalProfile_STATUS.Secret]
      containerservice/v1api20230201: [ManagedClusterServicePrincipalProfile_STATUS.Secret]
      containerservice/v1api20230202preview: [ManagedClusterServicePrincipalProfile_STATUS.Secret]
      machinelearningservices/v1api20210701:
        [UserAccountCredentials_STATUS.AdminUserPassword, UserAccountCredentials_STATUS.AdminUserSshPublicKey,
        VirtualMachineSshCredentials_STATUS.Password]
      network/v1api20201101: [NetworkSecurityGroup_STATUS_NetworkSecurityGroup_SubResourceEmbedded.SecurityRules]
      synapse/v1api20210601: [Workspace_STATUS.SqlAdministratorLoginPassword]

  - name: go-secret-field
    title: 'Go: a field became a `*genruntime.SecretReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.SecretReference'
    message: Some fields of the Go types change from `*string` to `*genruntime.SecretReference`.
    proof: The Go source of this release was compared with that of 2.1.0.
    guide: omitted
    packages:
      containerservice/v1api20210501: [ManagedClusterServicePrincipalProfile.Secret]
      containerservice/v1api20230201: [ManagedClusterServicePrincipalProfile.Secret]
      containerservice/v1api20230202preview: [ManagedClusterServicePrincipalProfile.Secret]
