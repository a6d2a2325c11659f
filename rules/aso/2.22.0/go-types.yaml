rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.20.0, so 2.21.0 may have made the change.
    packages:
      containerservice/v1api20240901: [ManagedClusterAADProfile_STATUS.ServerAppSecret]
      containerservice/v1api20250801: [ManagedClusterAADProfile_STATUS.ServerAppSecret]
      containerservice/v20251002preview: [ManagedClusterAADProfile_STATUS.ServerAppSecret]
      datafactory/v1api20180601:
        [FactoryIdentity_Type*, FactoryIdentity_Type_STATUS*, FactoryProperties_PublicNetworkAccess*,
        FactoryProperties_PublicNetworkAccess_STATUS*, GlobalParameterSpecification_Type*,
        GlobalParameterSpecification_Type_STATUS*]
      datafactory/v20180601:
        [FactoryIdentity_Type*, FactoryIdentity_Type_STATUS*, FactoryProperties_PublicNetworkAccess*,
        FactoryProperties_PublicNetworkAccess_STATUS*, GlobalParameterSpecification_Type*,
        GlobalParameterSpecification_Type_STATUS*]
      insights/v1api20200202: [PublicNetworkAccessType*, PublicNetworkAccessType_STATUS*]
      insights/v1api20210501preview:
        [LogSettings, LogSettings_STATUS, MetricSettings, MetricSettings_STATUS, RetentionPolicy,
        RetentionPolicy_STATUS]
      insights/v1api20220615:
        [Condition_FailingPeriods, Condition_FailingPeriods_STATUS, WebTestProperties_Configuration,
        WebTestProperties_Configuration_STATUS, WebTestProperties_Request, WebTestProperties_Request_STATUS,
        WebTestProperties_ValidationRules*, WebTestProperties_ValidationRules_STATUS]
      insights/v1api20221001:
        [AutoscaleNotification_Operation*, AutoscaleNotification_Operation_STATUS*, MetricTrigger_Operator*,
        MetricTrigger_Operator_STATUS*, MetricTrigger_Statistic*, MetricTrigger_Statistic_STATUS*,
        MetricTrigger_TimeAggregation*, MetricTrigger_TimeAggregation_STATUS*, PredictiveAutoscalePolicy_ScaleMode*,
        PredictiveAutoscalePolicy_ScaleMode_STATUS*, Recurrence_Frequency*, Recurrence_Frequency_STATUS*,
        ScaleAction_Direction*, ScaleAction_Direction_STATUS*, ScaleAction_Type*, ScaleAction_Type_STATUS*,
        ScaleRuleMetricDimension_Operator*, ScaleRuleMetricDimension_Operator_STATUS*]
      insights/v1api20230601: [Workbook_Kind_STATUS*]
      insights/v1api20240311:
        [AgentSetting_Name*, AgentSetting_Name_STATUS*, ColumnDefinition_Type*, ColumnDefinition_Type_STATUS*,
        DataCollectionEndpointResource_Kind_STATUS*, DataCollectionEndpoint_Kind_Spec*,
        DataCollectionEndpoint_ProvisioningState_STATUS*, DataCollectionRuleAssociation_ProvisioningState_STATUS*,
        DataCollectionRuleResource_Kind_STATUS*, DataCollectionRule_Kind_Spec*,
        DataCollectionRule_ProvisioningState_STATUS*, EtwProviderDataSource_LogLevel*,
        EtwProviderDataSource_LogLevel_STATUS*, EtwProviderDataSource_ProviderType*,
        EtwProviderDataSource_ProviderType_STATUS*, LocationSpec_ProvisioningStatus_STATUS*,
        LogFileTextSettings_RecordStartTimestampFormat*, LogFileTextSettings_RecordStartTimestampFormat_STATUS*,
        LogFilesDataSource_Format*, LogFilesDataSource_Format_STATUS*, NetworkRuleSet_PublicNetworkAccess*,
        NetworkRuleSet_PublicNetworkAccess_STATUS*, OtelLogsDataSource_Streams*, OtelLogsDataSource_Streams_STATUS*,
        OtelLogsDirectDataSource_Streams*, OtelLogsDirectDataSource_Streams_STATUS*, OtelTracesDataSource_Streams*,
        OtelTracesDataSource_Streams_STATUS*, OtelTracesDirectDataSource_Streams*,
        OtelTracesDirectDataSource_Streams_STATUS*, PerformanceCountersOTelDataSource_Streams*,
        PerformanceCountersOTelDataSource_Streams_STATUS*, StorageBlob_LookupType*, StorageBlob_LookupType_STATUS*,
        SyslogDataSource_FacilityNames*, SyslogDataSource_FacilityNames_STATUS*, SyslogDataSource_LogLevels*,
        SyslogDataSource_LogLevels_STATUS*, WindowsFirewallLogsDataSource_ProfileFilter*,
        WindowsFirewallLogsDataSource_ProfileFilter_STATUS*]
      insights/v1api20250101preview:
        [Condition_CriterionType*, Condition_CriterionType_STATUS*, Condition_FailingPeriods,
        Condition_FailingPeriods_STATUS, Condition_Operator*, Condition_Operator_STATUS*, Condition_TimeAggregation*,
        Condition_TimeAggregation_STATUS*, Dimension_Operator*, Dimension_Operator_STATUS*, Identity*, Identity_STATUS,
        ScheduledQueryRuleProperties_Severity*, ScheduledQueryRuleProperties_Severity_STATUS*,
        ScheduledQueryRule_Kind_STATUS*, ScheduledQueryRule_Kind_Spec*, UserIdentityProperties_STATUS]
      kubernetesconfiguration/v1api20241101:
        [Extension_Properties_AksAssignedIdentity_STATUS, Extension_Properties_AksAssignedIdentity_Spec,
        Extension_Properties_AksAssignedIdentity_Type_STATUS*, Extension_Properties_AksAssignedIdentity_Type_Spec*,
        SystemData, SystemData_CreatedByType*, SystemData_LastModifiedByType*, Extension_Spec.SystemData]
      network/v1api20220701: [ApplicationGatewayPrivateLinkIpConfiguration.Reference]
      operationalinsights/v20250701:
        [Identity_Type*, Identity_Type_STATUS*, PublicNetworkAccessType*, PublicNetworkAccessType_STATUS*,
        WorkspaceCapping_DataIngestionStatus_STATUS*, WorkspaceFailoverProperties_State_STATUS*,
        WorkspaceProperties_ProvisioningState_STATUS*, WorkspaceReplicationProperties_ProvisioningState_STATUS*,
        WorkspaceSku_Name*, WorkspaceSku_Name_STATUS*]

  - name: go-secret-field
    title: 'Go: a field became a `*genruntime.SecretReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.SecretReference'
    message: Some fields of the Go types change from `*string` to `*genruntime.SecretReference`.
    proof: The Go source of this release was compared with that of 2.20.0, so 2.21.0 may have made the change.
    packages:
      containerservice/v1api20240901: [ManagedClusterAADProfile.ServerAppSecret]
      containerservice/v1api20250801: [ManagedClusterAADProfile.ServerAppSecret]
      containerservice/v20251002preview: [ManagedClusterAADProfile.ServerAppSecret]

  - name: go-flag-field
    title: 'Go: a field became a `*bool`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*bool'
    message: Some fields of the Go types change from `*v1.JSON` to `*bool`.
    proof: The Go source of this release was compared with that of 2.20.0, so 2.21.0 may have made the change.
    packages:
      synapse/v1api20210601:
        [KekIdentityProperties.UseSystemAssignedIdentity, KekIdentityProperties_STATUS.UseSystemAssignedIdentity]
      synapse/v20210601:
        [KekIdentityProperties.UseSystemAssignedIdentity, KekIdentityProperties_STATUS.UseSystemAssignedIdentity]
