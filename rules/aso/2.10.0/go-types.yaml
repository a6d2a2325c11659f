rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.9.0.
    guide: omitted
    packages:
      apimanagement/v1api20220801:
        [Service_ApiVersionSet_STATUS, Service_ApiVersionSet_Spec, Service_Api_STATUS, Service_Api_Spec,
        Service_AuthorizationProvider_STATUS, Service_AuthorizationProvider_Spec,
        Service_AuthorizationProviders_Authorization_STATUS, Service_AuthorizationProviders_Authorization_Spec,
        Service_AuthorizationProviders_Authorizations_AccessPolicy_STATUS,
        Service_AuthorizationProviders_Authorizations_AccessPolicy_Spec, Service_Backend_STATUS, Service_Backend_Spec,
        Service_NamedValue_STATUS, Service_NamedValue_Spec, Service_PolicyFragment_STATUS, Service_PolicyFragment_Spec,
        Service_Policy_STATUS, Service_Policy_Spec, Service_Product_STATUS, Service_Product_Spec,
        Service_Products_Api_STATUS, Service_Products_Api_Spec, Service_Products_Policy_STATUS,
        Service_Products_Policy_Spec, Service_Subscription_STATUS, Service_Subscription_Spec]
      apimanagement/v1api20230501preview:
        [Service_ApiVersionSet_STATUS, Service_ApiVersionSet_Spec, Service_Api_STATUS, Service_Api_Spec,
        Service_AuthorizationProvider_STATUS, Service_AuthorizationProvider_Spec,
        Service_AuthorizationProviders_Authorization_STATUS, Service_AuthorizationProviders_Authorization_Spec,
        Service_AuthorizationProviders_Authorizations_AccessPolicy_STATUS,
        Service_AuthorizationProviders_Authorizations_AccessPolicy_Spec, Service_Backend_STATUS, Service_Backend_Spec,
        Service_NamedValue_STATUS, Service_NamedValue_Spec, Service_PolicyFragment_STATUS, Service_PolicyFragment_Spec,
        Service_Policy_STATUS, Service_Policy_Spec, Service_Product_STATUS, Service_Product_Spec,
        Service_Products_Api_STATUS, Service_Products_Api_Spec, Service_Products_Policy_STATUS,
        Service_Products_Policy_Spec, Service_Subscription_STATUS, Service_Subscription_Spec]
      cache/v1api20201201:
        [Redis_FirewallRule_STATUS, Redis_FirewallRule_Spec, Redis_LinkedServer_Spec, Redis_PatchSchedule_STATUS,
        Redis_PatchSchedule_Spec]
      cache/v1api20210301: [RedisEnterprise_Database_STATUS, RedisEnterprise_Database_Spec]
      cache/v1api20230401:
        [Redis_FirewallRule_STATUS, Redis_FirewallRule_Spec, Redis_LinkedServer_Spec, Redis_PatchSchedule_STATUS,
        Redis_PatchSchedule_Spec]
      cache/v1api20230701: [RedisEnterprise_Database_STATUS, RedisEnterprise_Database_Spec]
      cdn/v1api20210601: [Profiles_Endpoint_STATUS, Profiles_Endpoint_Spec]
      cdn/v1api20230501:
        [Profiles_AfdEndpoint_STATUS, Profiles_AfdEndpoint_Spec, Profiles_AfdEndpoints_Route_STATUS,
        Profiles_AfdEndpoints_Route_Spec, Profiles_CustomDomain_STATUS, Profiles_CustomDomain_Spec,
        Profiles_OriginGroup_STATUS, Profiles_OriginGroup_Spec, Profiles_OriginGroups_Origin_STATUS,
        Profiles_OriginGroups_Origin_Spec, Profiles_RuleSet_STATUS, Profiles_RuleSet_Spec,
        Profiles_RuleSets_Rule_STATUS, Profiles_RuleSets_Rule_Spec, Profiles_Secret_STATUS, Profiles_Secret_Spec,
        Profiles_SecurityPolicy_STATUS, Profiles_SecurityPolicy_Spec]
      compute/v1api20201201:
        [VirtualMachineScaleSets_Extension_STATUS, VirtualMachineScaleSets_Extension_Spec,
        VirtualMachines_Extension_STATUS, VirtualMachines_Extension_Spec]
      compute/v1api20220301:
        [VirtualMachineScaleSets_Extension_STATUS, VirtualMachineScaleSets_Extension_Spec,
        VirtualMachines_Extension_STATUS, VirtualMachines_Extension_Spec]
      containerservice/v1api20210501: [ManagedClusters_AgentPool_STATUS, ManagedClusters_AgentPool_Spec]
      containerservice/v1api20230201: [ManagedClusters_AgentPool_STATUS, ManagedClusters_AgentPool_Spec]
      containerservice/v1api20230315preview:
        [Fleets_Member_STATUS, Fleets_Member_Spec, Fleets_UpdateRun_STATUS, Fleets_UpdateRun_Spec]
      containerservice/v1api20231001:
        [ManagedClusters_AgentPool_STATUS, ManagedClusters_AgentPool_Spec,
        ManagedClusters_TrustedAccessRoleBinding_STATUS, ManagedClusters_TrustedAccessRoleBinding_Spec]
      containerservice/v1api20231102preview: [ManagedClusters_AgentPool_STATUS, ManagedClusters_AgentPool_Spec]
      containerservice/v1api20240402preview:
        [ManagedClusters_AgentPool_STATUS, ManagedClusters_AgentPool_Spec,
        ManagedClusters_TrustedAccessRoleBinding_STATUS, ManagedClusters_TrustedAccessRoleBinding_Spec]
      dataprotection/v1api20230101: [BackupVaults_BackupPolicy_STATUS, BackupVaults_BackupPolicy_Spec]
      dataprotection/v1api20231101:
        [BackupVaults_BackupInstance_STATUS, BackupVaults_BackupInstance_Spec, BackupVaults_BackupPolicy_STATUS,
        BackupVaults_BackupPolicy_Spec]
      dbformariadb/v1api20180601:
        [Servers_Configuration_STATUS, Servers_Configuration_Spec, Servers_Database_STATUS, Servers_Database_Spec]
      dbformysql/v1api20210501:
        [FlexibleServers_Database_STATUS, FlexibleServers_Database_Spec, FlexibleServers_FirewallRule_STATUS,
        FlexibleServers_FirewallRule_Spec]
      dbformysql/v1api20220101:
        [FlexibleServers_Administrator_STATUS, FlexibleServers_Administrator_Spec, FlexibleServers_Configuration_STATUS,
        FlexibleServers_Configuration_Spec]
      dbformysql/v1api20230630:
        [FlexibleServers_Administrator_STATUS, FlexibleServers_Administrator_Spec, FlexibleServers_Configuration_STATUS,
        FlexibleServers_Configuration_Spec, FlexibleServers_Database_STATUS, FlexibleServers_Database_Spec,
        FlexibleServers_FirewallRule_STATUS, FlexibleServers_FirewallRule_Spec]
      dbforpostgresql/v1api20210601:
        [FlexibleServers_Configuration_STATUS, FlexibleServers_Configuration_Spec, FlexibleServers_Database_STATUS,
        FlexibleServers_Database_Spec, FlexibleServers_FirewallRule_STATUS, FlexibleServers_FirewallRule_Spec]
      dbforpostgresql/v1api20220120preview:
        [FlexibleServers_Configuration_STATUS, FlexibleServers_Configuration_Spec, FlexibleServers_Database_STATUS,
        FlexibleServers_Database_Spec, FlexibleServers_FirewallRule_STATUS, FlexibleServers_FirewallRule_Spec]
      dbforpostgresql/v1api20221201:
        [FlexibleServers_Configuration_STATUS, FlexibleServers_Configuration_Spec, FlexibleServers_Database_STATUS,
        FlexibleServers_Database_Spec, FlexibleServers_FirewallRule_STATUS, FlexibleServers_FirewallRule_Spec]
      dbforpostgresql/v1api20230601preview:
        [FlexibleServers_Configuration_STATUS, FlexibleServers_Configuration_Spec, FlexibleServers_Database_STATUS,
        FlexibleServers_Database_Spec, FlexibleServers_FirewallRule_STATUS, FlexibleServers_FirewallRule_Spec]
      documentdb/v1api20210515:
        [DatabaseAccounts_MongodbDatabase_STATUS, DatabaseAccounts_MongodbDatabase_Spec,
        DatabaseAccounts_MongodbDatabases_Collection_STATUS, DatabaseAccounts_MongodbDatabases_Collection_Spec,
        DatabaseAccounts_MongodbDatabases_Collections_ThroughputSetting_STATUS,
        DatabaseAccounts_MongodbDatabases_Collections_ThroughputSetting_Spec,
        DatabaseAccounts_MongodbDatabases_ThroughputSetting_STATUS,
        DatabaseAccounts_MongodbDatabases_ThroughputSetting_Spec, DatabaseAccounts_SqlDatabase_STATUS,
        DatabaseAccounts_SqlDatabase_Spec, DatabaseAccounts_SqlDatabases_Container_STATUS,
        DatabaseAccounts_SqlDatabases_Container_Spec, DatabaseAccounts_SqlDatabases_Containers_StoredProcedure_STATUS,
        DatabaseAccounts_SqlDatabases_Containers_StoredProcedure_Spec,
        DatabaseAccounts_SqlDatabases_Containers_ThroughputSetting_STATUS,
        DatabaseAccounts_SqlDatabases_Containers_ThroughputSetting_Spec,
        DatabaseAccounts_SqlDatabases_Containers_Trigger_STATUS, DatabaseAccounts_SqlDatabases_Containers_Trigger_Spec,
        DatabaseAccounts_SqlDatabases_Containers_UserDefinedFunction_STATUS,
        DatabaseAccounts_SqlDatabases_Containers_UserDefinedFunction_Spec,
        DatabaseAccounts_SqlDatabases_ThroughputSetting_STATUS, DatabaseAccounts_SqlDatabases_ThroughputSetting_Spec,
        DatabaseAccounts_SqlRoleAssignment_STATUS, DatabaseAccounts_SqlRoleAssignment_Spec]
      documentdb/v1api20231115:
        [DatabaseAccounts_MongodbDatabase_STATUS, DatabaseAccounts_MongodbDatabase_Spec,
        DatabaseAccounts_MongodbDatabases_Collection_STATUS, DatabaseAccounts_MongodbDatabases_Collection_Spec,
        DatabaseAccounts_MongodbDatabases_Collections_ThroughputSetting_STATUS,
        DatabaseAccounts_MongodbDatabases_Collections_ThroughputSetting_Spec,
        DatabaseAccounts_MongodbDatabases_ThroughputSetting_STATUS,
        DatabaseAccounts_MongodbDatabases_ThroughputSetting_Spec, DatabaseAccounts_SqlDatabase_STATUS,
        DatabaseAccounts_SqlDatabase_Spec, DatabaseAccounts_SqlDatabases_Container_STATUS,
        DatabaseAccounts_SqlDatabases_Container_Spec, DatabaseAccounts_SqlDatabases_Containers_StoredProcedure_STATUS,
        DatabaseAccounts_SqlDatabases_Containers_StoredProcedure_Spec,
        DatabaseAccounts_SqlDatabases_Containers_ThroughputSetting_STATUS,
        DatabaseAccounts_SqlDatabases_Containers_ThroughputSetting_Spec,
        DatabaseAccounts_SqlDatabases_Containers_Trigger_STATUS, DatabaseAccounts_SqlDatabases_Containers_Trigger_Spec,
        DatabaseAccounts_SqlDatabases_Containers_UserDefinedFunction_STATUS,
        DatabaseAccounts_SqlDatabases_Containers_UserDefinedFunction_Spec,
        DatabaseAccounts_SqlDatabases_ThroughputSetting_STATUS, DatabaseAccounts_SqlDatabases_ThroughputSetting_Spec,
        DatabaseAccounts_SqlRoleAssignment_STATUS, DatabaseAccounts_SqlRoleAssignment_Spec]
      eventgrid/v1api20200601: [Domains_Topic_STATUS, Domains_Topic_Spec]
      eventhub/v1api20211101:
        [Namespaces_AuthorizationRule_STATUS, Namespaces_AuthorizationRule_Spec, Namespaces_Eventhub_STATUS,
        Namespaces_Eventhub_Spec, Namespaces_Eventhubs_AuthorizationRule_STATUS,
        Namespaces_Eventhubs_AuthorizationRule_Spec, Namespaces_Eventhubs_Consumergroup_STATUS,
        Namespaces_Eventhubs_Consumergroup_Spec]
      insights/v1api20221001: [Autoscalesetting_Spec]
      machinelearningservices/v1api20210701:
        [EncryptionProperty_Status*, Workspaces_Compute_STATUS, Workspaces_Compute_Spec, Workspaces_Connection_STATUS,
        Workspaces_Connection_Spec, EncryptionProperty.Status, DatabricksProperties_STATUS.DatabricksAccessToken,
        SslConfiguration_STATUS.Cert, SslConfiguration_STATUS.Key, VirtualMachineSshCredentials_STATUS.PrivateKeyData,
        VirtualMachineSshCredentials_STATUS.PublicKeyData]
      managedidentity/v1api20220131preview:
        [UserAssignedIdentities_FederatedIdentityCredential_STATUS,
        UserAssignedIdentities_FederatedIdentityCredential_Spec]
      managedidentity/v1api20230131:
        [UserAssignedIdentities_FederatedIdentityCredential_STATUS,
        UserAssignedIdentities_FederatedIdentityCredential_Spec]
      network/v1api20180501:
        [DnsZones_AAAA_STATUS, DnsZones_AAAA_Spec, DnsZones_A_STATUS, DnsZones_A_Spec, DnsZones_CAA_STATUS,
        DnsZones_CAA_Spec, DnsZones_CNAME_STATUS, DnsZones_CNAME_Spec, DnsZones_MX_STATUS, DnsZones_MX_Spec,
        DnsZones_NS_STATUS, DnsZones_NS_Spec, DnsZones_PTR_STATUS, DnsZones_PTR_Spec, DnsZones_SRV_STATUS,
        DnsZones_SRV_Spec, DnsZones_TXT_STATUS, DnsZones_TXT_Spec]
      network/v1api20200601:
        [PrivateDnsZones_AAAA_STATUS, PrivateDnsZones_AAAA_Spec, PrivateDnsZones_A_STATUS, PrivateDnsZones_A_Spec,
        PrivateDnsZones_CNAME_STATUS, PrivateDnsZones_CNAME_Spec, PrivateDnsZones_MX_STATUS, PrivateDnsZones_MX_Spec,
        PrivateDnsZones_PTR_STATUS, PrivateDnsZones_PTR_Spec, PrivateDnsZones_SRV_STATUS, PrivateDnsZones_SRV_Spec,
        PrivateDnsZones_TXT_STATUS, PrivateDnsZones_TXT_Spec, PrivateDnsZones_VirtualNetworkLink_STATUS,
        PrivateDnsZones_VirtualNetworkLink_Spec]
      network/v1api20201101:
        [LoadBalancers_InboundNatRule_STATUS, LoadBalancers_InboundNatRule_Spec,
        NetworkSecurityGroups_SecurityRule_STATUS, NetworkSecurityGroups_SecurityRule_Spec,
        PublicIPAddress_STATUS_PublicIPAddress_SubResourceEmbedded, RouteTables_Route_STATUS, RouteTables_Route_Spec,
        VirtualNetworks_Subnet_STATUS, VirtualNetworks_Subnet_Spec, VirtualNetworks_VirtualNetworkPeering_STATUS,
        VirtualNetworks_VirtualNetworkPeering_Spec]
      network/v1api20220401:
        [Trafficmanagerprofile_STATUS, Trafficmanagerprofile_Spec, Trafficmanagerprofiles_AzureEndpoint_STATUS,
        Trafficmanagerprofiles_AzureEndpoint_Spec, Trafficmanagerprofiles_ExternalEndpoint_STATUS,
        Trafficmanagerprofiles_ExternalEndpoint_Spec, Trafficmanagerprofiles_NestedEndpoint_STATUS,
        Trafficmanagerprofiles_NestedEndpoint_Spec]
      network/v1api20220701:
        [DnsForwardingRulesets_ForwardingRule_STATUS, DnsForwardingRulesets_ForwardingRule_Spec,
        DnsResolvers_InboundEndpoint_STATUS, DnsResolvers_InboundEndpoint_Spec, DnsResolvers_OutboundEndpoint_STATUS,
        DnsResolvers_OutboundEndpoint_Spec, PrivateEndpoints_PrivateDnsZoneGroup_STATUS,
        PrivateEndpoints_PrivateDnsZoneGroup_Spec]
      servicebus/v1api20210101preview:
        [Namespaces_AuthorizationRule_STATUS, Namespaces_AuthorizationRule_Spec, Namespaces_Queue_STATUS,
        Namespaces_Queue_Spec, Namespaces_Topic_STATUS, Namespaces_Topic_Spec, Namespaces_Topics_Subscription_STATUS,
        Namespaces_Topics_Subscription_Spec, Namespaces_Topics_Subscriptions_Rule_STATUS,
        Namespaces_Topics_Subscriptions_Rule_Spec]
      servicebus/v1api20211101:
        [Namespaces_AuthorizationRule_STATUS, Namespaces_AuthorizationRule_Spec, Namespaces_Queue_STATUS,
        Namespaces_Queue_Spec, Namespaces_Topic_STATUS, Namespaces_Topic_Spec, Namespaces_Topics_Subscription_STATUS,
        Namespaces_Topics_Subscription_Spec, Namespaces_Topics_Subscriptions_Rule_STATUS,
        Namespaces_Topics_Subscriptions_Rule_Spec]
      servicebus/v1api20221001preview:
        [Namespaces_AuthorizationRule_STATUS, Namespaces_AuthorizationRule_Spec, Namespaces_Queue_STATUS,
        Namespaces_Queue_Spec, Namespaces_Topic_STATUS, Namespaces_Topic_Spec, Namespaces_Topics_Subscription_STATUS,
        Namespaces_Topics_Subscription_Spec, Namespaces_Topics_Subscriptions_Rule_STATUS,
        Namespaces_Topics_Subscriptions_Rule_Spec]
      sql/v1api20211101:
        [Servers_Administrator_STATUS, Servers_Administrator_Spec, Servers_AdvancedThreatProtectionSetting_STATUS,
        Servers_AdvancedThreatProtectionSetting_Spec, Servers_AuditingSetting_STATUS, Servers_AuditingSetting_Spec,
        Servers_AzureADOnlyAuthentication_STATUS, Servers_AzureADOnlyAuthentication_Spec,
        Servers_ConnectionPolicy_STATUS, Servers_ConnectionPolicy_Spec, Servers_Database_STATUS, Servers_Database_Spec,
        Servers_Databases_AdvancedThreatProtectionSetting_STATUS,
        Servers_Databases_AdvancedThreatProtectionSetting_Spec, Servers_Databases_AuditingSetting_STATUS,
        Servers_Databases_AuditingSetting_Spec, Servers_Databases_BackupLongTermRetentionPolicy_STATUS,
        Servers_Databases_BackupLongTermRetentionPolicy_Spec, Servers_Databases_BackupShortTermRetentionPolicy_STATUS,
        Servers_Databases_BackupShortTermRetentionPolicy_Spec, Servers_Databases_SecurityAlertPolicy_STATUS,
        Servers_Databases_SecurityAlertPolicy_Spec, Servers_Databases_TransparentDataEncryption_STATUS,
        Servers_Databases_TransparentDataEncryption_Spec, Servers_Databases_VulnerabilityAssessment_STATUS,
        Servers_Databases_VulnerabilityAssessment_Spec, Servers_ElasticPool_STATUS, Servers_ElasticPool_Spec,
        Servers_FailoverGroup_STATUS, Servers_FailoverGroup_Spec, Servers_FirewallRule_STATUS,
        Servers_FirewallRule_Spec, Servers_Ipv6FirewallRule_STATUS, Servers_Ipv6FirewallRule_Spec,
        Servers_OutboundFirewallRule_STATUS, Servers_OutboundFirewallRule_Spec, Servers_SecurityAlertPolicy_STATUS,
        Servers_SecurityAlertPolicy_Spec, Servers_VirtualNetworkRule_STATUS, Servers_VirtualNetworkRule_Spec,
        Servers_VulnerabilityAssessment_STATUS, Servers_VulnerabilityAssessment_Spec]
      storage/v1api20210401:
        [NetworkRuleSet_Bypass*, StorageAccounts_BlobService_STATUS, StorageAccounts_BlobService_Spec,
        StorageAccounts_BlobServices_Container_STATUS, StorageAccounts_BlobServices_Container_Spec,
        StorageAccounts_ManagementPolicy_STATUS, StorageAccounts_ManagementPolicy_Spec,
        StorageAccounts_QueueService_STATUS, StorageAccounts_QueueService_Spec,
        StorageAccounts_QueueServices_Queue_STATUS, StorageAccounts_QueueServices_Queue_Spec]
      storage/v1api20220901:
        [NetworkRuleSet_Bypass*, StorageAccounts_BlobService_STATUS, StorageAccounts_BlobService_Spec,
        StorageAccounts_BlobServices_Container_STATUS, StorageAccounts_BlobServices_Container_Spec,
        StorageAccounts_FileService_STATUS, StorageAccounts_FileService_Spec, StorageAccounts_FileServices_Share_STATUS,
        StorageAccounts_FileServices_Share_Spec, StorageAccounts_ManagementPolicy_STATUS,
        StorageAccounts_ManagementPolicy_Spec, StorageAccounts_QueueService_STATUS, StorageAccounts_QueueService_Spec,
        StorageAccounts_QueueServices_Queue_STATUS, StorageAccounts_QueueServices_Queue_Spec,
        StorageAccounts_TableService_STATUS, StorageAccounts_TableService_Spec,
        StorageAccounts_TableServices_Table_STATUS, StorageAccounts_TableServices_Table_Spec]
      storage/v1api20230101:
        [NetworkRuleSet_Bypass*, StorageAccounts_BlobService_STATUS, StorageAccounts_BlobService_Spec,
        StorageAccounts_BlobServices_Container_STATUS, StorageAccounts_BlobServices_Container_Spec,
        StorageAccounts_FileService_STATUS, StorageAccounts_FileService_Spec, StorageAccounts_FileServices_Share_STATUS,
        StorageAccounts_FileServices_Share_Spec, StorageAccounts_ManagementPolicy_STATUS,
        StorageAccounts_ManagementPolicy_Spec, StorageAccounts_QueueService_STATUS, StorageAccounts_QueueService_Spec,
        StorageAccounts_QueueServices_Queue_STATUS, StorageAccounts_QueueServices_Queue_Spec,
        StorageAccounts_TableService_STATUS, StorageAccounts_TableService_Spec,
        StorageAccounts_TableServices_Table_STATUS, StorageAccounts_TableServices_Table_Spec]
      synapse/v1api20210601: [Workspaces_BigDataPool_STATUS, Workspaces_BigDataPool_Spec]
      web/v1api20220301: [Serverfarm_STATUS, Serverfarm_Spec]

  - name: go-secret-field
    title: 'Go: a field became a `*genruntime.SecretReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.SecretReference'
    message: Some fields of the Go types change from `*string` to `*genruntime.SecretReference`.
    proof: The Go source of this release was compared with that of 2.9.0.
    guide: omitted
    packages:
      machinelearningservices/v1api20210701:
        [DatabricksProperties.DatabricksAccessToken, SslConfiguration.Cert, SslConfiguration.Key,
        VirtualMachineSshCredentials.PrivateKeyData, VirtualMachineSshCredentials.PublicKeyData]
