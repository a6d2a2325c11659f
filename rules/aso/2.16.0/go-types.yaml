rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.15.0.
    guide: omitted
    packages:
      cognitiveservices/v1api20250601: [NetworkInjections*, NetworkInjections_STATUS]
      compute/v1api20200930: [DiskState*, Snapshot_Spec.DiskState]
      compute/v1api20220702: [EncryptionSetIdentity_UserAssignedIdentities_STATUS]
      compute/v1api20240302:
        [CopyCompletionError_ErrorCode*, CopyCompletionError_ErrorCode_STATUS*, CreationData_CreateOption*,
        CreationData_CreateOption_STATUS*, CreationData_ProvisionedBandwidthCopySpeed*,
        CreationData_ProvisionedBandwidthCopySpeed_STATUS*, DiskProperties_HyperVGeneration*,
        DiskProperties_HyperVGeneration_STATUS*, DiskProperties_OsType*, DiskProperties_OsType_STATUS*,
        DiskSecurityType*, DiskSecurityType_STATUS*, DiskSku_Name*, DiskSku_Name_STATUS*, DiskState*,
        EncryptionSetIdentity_Type*, EncryptionSetIdentity_Type_STATUS*,
        EncryptionSetIdentity_UserAssignedIdentities_STATUS, PurchasePlan, PurchasePlan_STATUS,
        SnapshotProperties_HyperVGeneration*, SnapshotProperties_HyperVGeneration_STATUS*, SnapshotProperties_OsType*,
        SnapshotProperties_OsType_STATUS*, SnapshotSku_Name*, SnapshotSku_Name_STATUS*,
        SupportedCapabilities_Architecture*, SupportedCapabilities_Architecture_STATUS*, Snapshot_Spec.DiskState]
      compute/v1api20241101: [InstanceViewStatus_Level_STATUS*]
      documentdb/v1api20231115: [DatabaseAccount_Spec.CustomerManagedKeyStatus]
      documentdb/v1api20240815: [DatabaseAccount_Spec.CustomerManagedKeyStatus]
      network/v1api20201101:
        [NetworkInterface_STATUS_NetworkInterface_SubResourceEmbedded,
        NetworkSecurityGroup_STATUS_NetworkSecurityGroup_SubResourceEmbedded]
      network/v1api20220701:
        [ApplicationGateway_STATUS_ApplicationGateway_SubResourceEmbedded,
        PrivateEndpoint_STATUS_PrivateEndpoint_SubResourceEmbedded,
        PrivateLinkService_STATUS_PrivateLinkService_SubResourceEmbedded]
      network/v1api20240301:
        [NetworkInterface_STATUS_NetworkInterface_SubResourceEmbedded,
        NetworkSecurityGroup_STATUS_NetworkSecurityGroup_SubResourceEmbedded,
        PrivateEndpoint_STATUS_PrivateEndpoint_SubResourceEmbedded,
        PrivateLinkService_STATUS_PrivateLinkService_SubResourceEmbedded,
        VirtualNetworkGateway_STATUS_VirtualNetworkGateway_SubResourceEmbedded]
      network/v1api20240601:
        [PrivateZoneProperties_ProvisioningState_STATUS*, VirtualNetworkLinkProperties_ProvisioningState_STATUS*,
        VirtualNetworkLinkProperties_ResolutionPolicy*, VirtualNetworkLinkProperties_ResolutionPolicy_STATUS*,
        VirtualNetworkLinkProperties_VirtualNetworkLinkState_STATUS*]

  - name: go-reference-field
    title: 'Go: a field became a `*genruntime.WellKnownResourceReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.WellKnownResourceReference'
    message: Some fields of the Go types change from `*genruntime.ResourceReference` to `*genruntime.WellKnownResourceReference`.
    proof: The Go source of this release was compared with that of 2.15.0.
    guide: omitted
    packages:
      app/v1api20240301: [RegistryCredentials.IdentityReference, Secret.IdentityReference]
      app/v1api20250101:
        [IdentitySettings.IdentityReference, RegistryCredentials.IdentityReference, Secret.IdentityReference,
        CustomScaleRule.IdentityReference, HttpScaleRule.IdentityReference, QueueScaleRule.IdentityReference,
        TcpScaleRule.IdentityReference, JobScaleRule.IdentityReference, CertificateKeyVaultProperties.IdentityReference]
      authorization/v1api20200801preview: [RoleAssignment_Spec.RoleDefinitionReference]
      authorization/v1api20220401: [RoleAssignment_Spec.RoleDefinitionReference]
