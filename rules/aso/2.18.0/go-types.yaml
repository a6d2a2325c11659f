rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.17.0.
    guide: omitted
    packages:
      appconfiguration/v1api20220501:
        [SystemData, SystemData_CreatedByType*, SystemData_LastModifiedByType*, ConfigurationStore_Spec.SystemData]
      batch/v20240701:
        [BatchAccountIdentity_Type*, BatchAccountIdentity_Type_STATUS*,
        BatchAccountProperties_ProvisioningState_STATUS*, EncryptionProperties_KeySource*,
        EncryptionProperties_KeySource_STATUS*, EndpointAccessProfile_DefaultAction*,
        EndpointAccessProfile_DefaultAction_STATUS*, IPRule_Action*, IPRule_Action_STATUS*, PublicNetworkAccessType*,
        PublicNetworkAccessType_STATUS*]
      dbformysql/v1api20210501: [ServerVersion*, ServerVersion_STATUS*]
      dbformysql/v1api20230630: [ServerVersion*, ServerVersion_STATUS*]
      dbformysql/v1api20231230: [ServerVersion*, ServerVersion_STATUS*]
      dbforpostgresql/v20250801:
        [AdministratorMicrosoftEntraPropertiesForAdd_PrincipalType*,
        AdministratorMicrosoftEntraProperties_PrincipalType_STATUS*, AdvancedThreatProtectionSettingsProperties_State*,
        AdvancedThreatProtectionSettingsProperties_State_STATUS*, AuthConfig_ActiveDirectoryAuth*,
        AuthConfig_ActiveDirectoryAuth_STATUS*, BackupAutomaticAndOnDemandProperties_BackupType_STATUS*,
        ConfigurationProperties_DataType_STATUS*, DataEncryption_GeoBackupEncryptionKeyStatus*,
        DataEncryption_GeoBackupEncryptionKeyStatus_STATUS*, DataEncryption_PrimaryEncryptionKeyStatus*,
        DataEncryption_PrimaryEncryptionKeyStatus_STATUS*, DataEncryption_Type*, DataEncryption_Type_STATUS*,
        HighAvailability_State_STATUS*, Network_PublicNetworkAccess*, Network_PublicNetworkAccess_STATUS*,
        Replica_PromoteMode*, Replica_PromoteMode_STATUS*, Replica_PromoteOption*, Replica_PromoteOption_STATUS*,
        Replica_ReplicationState_STATUS*, ServerProperties_CreateMode*, ServerProperties_CreateMode_STATUS*,
        ServerProperties_State_STATUS*, ServerVersion*, ServerVersion_STATUS*, Sku_Tier*, Sku_Tier_STATUS*,
        Storage_AutoGrow*, Storage_AutoGrow_STATUS*, Storage_Tier*, Storage_Tier_STATUS*, Storage_Type*,
        Storage_Type_STATUS*, UserAssignedIdentity_Type*, UserAssignedIdentity_Type_STATUS*,
        VirtualEndpointResourceProperties_EndpointType*, VirtualEndpointResourceProperties_EndpointType_STATUS*,
        DataEncryption.GeoBackupEncryptionKeyStatus, DataEncryption.PrimaryEncryptionKeyStatus]
      network/v1api20220401:
        [EndpointProperties_AlwaysServe*, EndpointProperties_AlwaysServe_STATUS*, EndpointProperties_CustomHeaders,
        EndpointProperties_CustomHeaders_STATUS, EndpointProperties_EndpointMonitorStatus*,
        EndpointProperties_EndpointMonitorStatus_STATUS*, EndpointProperties_EndpointStatus*,
        EndpointProperties_EndpointStatus_STATUS*, EndpointProperties_Subnets, EndpointProperties_Subnets_STATUS,
        MonitorConfig_CustomHeaders, MonitorConfig_CustomHeaders_STATUS, MonitorConfig_ExpectedStatusCodeRanges,
        MonitorConfig_ExpectedStatusCodeRanges_STATUS, MonitorConfig_ProfileMonitorStatus*,
        MonitorConfig_ProfileMonitorStatus_STATUS*, MonitorConfig_Protocol*, MonitorConfig_Protocol_STATUS*,
        ProfileProperties_ProfileStatus*, ProfileProperties_ProfileStatus_STATUS*,
        ProfileProperties_TrafficRoutingMethod*, ProfileProperties_TrafficRoutingMethod_STATUS*,
        ProfileProperties_TrafficViewEnrollmentStatus*, ProfileProperties_TrafficViewEnrollmentStatus_STATUS*]
