rules:
  - name: '{{id}}-location'
    title: '{{kind}} ({{group}}): `location` was removed'
    kind: removed
    group: '{{group}}.azure.com'
    object: '{{kind}}'
    versions: [v1alpha1api*, v1beta*]
    path: spec.location
    safety: safe
    validFrom: any
    message: '`{{kind}}` has no `location` from ASO 2.0.0-beta.4.'
    details: The resource takes its region from its parent, so the field did nothing. Stored objects keep working, but the next `kubectl apply` fails on the unknown field.
    remedy: Deletes the field, which no earlier release requires. ASO then leaves it out of its requests, and Azure's API for this type takes no such value.
    guide: { heading: ['{{section}}', '{{kind}}'], row: Location }
    labels: { Type: Unused, Timing: upgrade when modified }
    rows:
      - with: { id: role-assignment, group: authorization, kind: RoleAssignment, section: Authorization }
      - with: { id: redis-firewall-rule, group: cache, kind: RedisFirewallRule, section: Cache }
      - with: { id: redis-linked-server, group: cache, kind: RedisLinkedServer, section: Cache }
      - with: { id: redis-patch-schedule, group: cache, kind: RedisPatchSchedule, section: Cache }
      - with: { id: redis-enterprise-database, group: cache, kind: RedisEnterpriseDatabase, section: Cache }
      - with: { id: managed-clusters-agent-pool, group: containerservice, kind: ManagedClustersAgentPool, section: Container Service }
      - with: { id: mariadb-configuration, group: dbformariadb, kind: Configuration, section: DbForMariaDB }
      - with: { id: mariadb-database, group: dbformariadb, kind: Database, section: DbForMariaDB }
      - with: { id: mysql-flexible-servers-database, group: dbformysql, kind: FlexibleServersDatabase, section: DbForMySql }
      - with: { id: mysql-flexible-servers-firewall-rule, group: dbformysql, kind: FlexibleServersFirewallRule, section: DbForMySql }
      - with: { id: postgresql-flexible-servers-configuration, group: dbforpostgresql, kind: FlexibleServersConfiguration, section: DbForPostgreSQL }
      - with: { id: postgresql-flexible-servers-database, group: dbforpostgresql, kind: FlexibleServersDatabase, section: DbForPostgreSQL }
      - with: { id: postgresql-flexible-servers-firewall-rule, group: dbforpostgresql, kind: FlexibleServersFirewallRule, section: DbForPostgreSQL }
      - with: { id: eventgrid-domains-topic, group: eventgrid, kind: DomainsTopic, section: EventGrid }
      - with: { id: event-subscription, group: eventgrid, kind: EventSubscription, section: EventGrid }
      - with: { id: eventhub-namespaces-authorization-rule, group: eventhub, kind: NamespacesAuthorizationRule, section: EventHub }
      - with: { id: eventhub-namespaces-eventhub, group: eventhub, kind: NamespacesEventhub, section: EventHub }
      - with: { id: eventhub-namespaces-eventhubs-authorization-rule, group: eventhub, kind: NamespacesEventhubsAuthorizationRule, section: EventHub }
      - with: { id: eventhub-namespaces-eventhubs-consumer-group, group: eventhub, kind: NamespacesEventhubsConsumerGroup, section: EventHub }
      - with: { id: ml-workspaces-connection, group: machinelearningservices, kind: WorkspacesConnection, section: MachineLearningServices }
      - with: { id: network-security-groups-security-rule, group: network, kind: NetworkSecurityGroupsSecurityRule, section: Network }
      - with: { id: virtual-networks-virtual-network-peering, group: network, kind: VirtualNetworksVirtualNetworkPeering }
        guide: omitted
      - with: { id: servicebus-namespaces-queue, group: servicebus, kind: NamespacesQueue, section: ServiceBus }
        correction: The API version is `20210101preview`. ASO has no 2021-10-01 for Service Bus.
      - with: { id: servicebus-namespaces-topic, group: servicebus, kind: NamespacesTopic, section: ServiceBus }
        correction: The API version is `20210101preview`. ASO has no 2021-10-01 for Service Bus.
      - with: { id: servicebus-namespaces-topics-subscription, group: servicebus, kind: NamespacesTopicsSubscription, section: ServiceBus }
        correction: The API version is `20210101preview`. ASO has no 2021-10-01 for Service Bus.
      - with: { id: servicebus-namespaces-topics-subscriptions-rule, group: servicebus, kind: NamespacesTopicsSubscriptionsRule, section: ServiceBus }
        correction: The API version is `20210101preview`. ASO has no 2021-10-01 for Service Bus.
      - with: { id: storage-accounts-blob-service, group: storage, kind: StorageAccountsBlobService, section: Storage }
      - with: { id: storage-accounts-blob-services-container, group: storage, kind: StorageAccountsBlobServicesContainer, section: Storage }
      - with: { id: storage-accounts-queue-service, group: storage, kind: StorageAccountsQueueService }
        guide: { heading: '{{kind}}', row: Location }
      - with: { id: storage-accounts-queue-services-queue, group: storage, kind: StorageAccountsQueueServicesQueue }
        guide: { heading: '{{kind}}', row: Location }

  - name: '{{id}}-tags'
    title: '{{kind}} ({{group}}): `tags` was removed'
    kind: removed
    group: '{{group}}.azure.com'
    object: '{{kind}}'
    versions: [v1alpha1api*, v1beta*]
    path: spec.tags
    safety: safe
    validFrom: any
    message: '`{{kind}}` has no `tags` from ASO 2.0.0-beta.4.'
    details: Azure keeps no tags on this type of resource, so the field did nothing. Stored objects keep working, but the next `kubectl apply` fails on the unknown field.
    remedy: Deletes the field, which no earlier release requires. ASO then leaves it out of its requests, and Azure's API for this type takes no such value.
    guide: { heading: ['{{section}}', '{{kind}}'], row: Tags }
    labels: { Type: Unused, Timing: upgrade when modified }
    rows:
      - with: { id: role-assignment, group: authorization, kind: RoleAssignment, section: Authorization }
      - with: { id: redis-firewall-rule, group: cache, kind: RedisFirewallRule, section: Cache }
      - with: { id: redis-linked-server, group: cache, kind: RedisLinkedServer, section: Cache }
      - with: { id: redis-patch-schedule, group: cache, kind: RedisPatchSchedule, section: Cache }
      - with: { id: redis-enterprise-database, group: cache, kind: RedisEnterpriseDatabase, section: Cache }
      - with: { id: mariadb-configuration, group: dbformariadb, kind: Configuration, section: DbForMariaDB }
      - with: { id: mariadb-database, group: dbformariadb, kind: Database, section: DbForMariaDB }
      - with: { id: mysql-flexible-servers-database, group: dbformysql, kind: FlexibleServersDatabase, section: DbForMySql }
      - with: { id: mysql-flexible-servers-firewall-rule, group: dbformysql, kind: FlexibleServersFirewallRule, section: DbForMySql }
      - with: { id: postgresql-flexible-servers-configuration, group: dbforpostgresql, kind: FlexibleServersConfiguration, section: DbForPostgreSQL }
      - with: { id: postgresql-flexible-servers-database, group: dbforpostgresql, kind: FlexibleServersDatabase, section: DbForPostgreSQL }
      - with: { id: postgresql-flexible-servers-firewall-rule, group: dbforpostgresql, kind: FlexibleServersFirewallRule, section: DbForPostgreSQL }
      - with: { id: eventgrid-domains-topic, group: eventgrid, kind: DomainsTopic, section: EventGrid }
      - with: { id: event-subscription, group: eventgrid, kind: EventSubscription, section: EventGrid }
      - with: { id: eventhub-namespaces-authorization-rule, group: eventhub, kind: NamespacesAuthorizationRule, section: EventHub }
      - with: { id: eventhub-namespaces-eventhub, group: eventhub, kind: NamespacesEventhub, section: EventHub }
      - with: { id: eventhub-namespaces-eventhubs-authorization-rule, group: eventhub, kind: NamespacesEventhubsAuthorizationRule, section: EventHub }
      - with: { id: eventhub-namespaces-eventhubs-consumer-group, group: eventhub, kind: NamespacesEventhubsConsumerGroup, section: EventHub }
      - with: { id: ml-workspaces-connection, group: machinelearningservices, kind: WorkspacesConnection, section: MachineLearningServices }
      - with: { id: network-security-groups-security-rule, group: network, kind: NetworkSecurityGroupsSecurityRule, section: Network }
      - with: { id: virtual-networks-virtual-network-peering, group: network, kind: VirtualNetworksVirtualNetworkPeering }
        guide: omitted
      - with: { id: servicebus-namespaces-queue, group: servicebus, kind: NamespacesQueue, section: ServiceBus }
        correction: The API version is `20210101preview`. ASO has no 2021-10-01 for Service Bus.
      - with: { id: servicebus-namespaces-topic, group: servicebus, kind: NamespacesTopic, section: ServiceBus }
        correction: The API version is `20210101preview`. ASO has no 2021-10-01 for Service Bus.
      - with: { id: servicebus-namespaces-topics-subscription, group: servicebus, kind: NamespacesTopicsSubscription, section: ServiceBus }
        correction: The API version is `20210101preview`. ASO has no 2021-10-01 for Service Bus.
      - with: { id: servicebus-namespaces-topics-subscriptions-rule, group: servicebus, kind: NamespacesTopicsSubscriptionsRule, section: ServiceBus }
        correction: The API version is `20210101preview`. ASO has no 2021-10-01 for Service Bus.
      - with: { id: storage-accounts-blob-service, group: storage, kind: StorageAccountsBlobService, section: Storage }
      - with: { id: storage-accounts-blob-services-container, group: storage, kind: StorageAccountsBlobServicesContainer, section: Storage }
      - with: { id: storage-accounts-management-policy, group: storage, kind: StorageAccountsManagementPolicy, section: Storage }
      - with: { id: storage-accounts-queue-service, group: storage, kind: StorageAccountsQueueService }
        guide: { heading: '{{kind}}', row: Tags }
      - with: { id: storage-accounts-queue-services-queue, group: storage, kind: StorageAccountsQueueServicesQueue }
        guide: { heading: '{{kind}}', row: Tags }

  - name: load-balancer-backend-pool-location
    title: "Load balancer: a backend pool's `location` was removed"
    kind: removed
    group: network.azure.com
    object: LoadBalancer
    versions: [v1alpha1api*, v1beta*]
    path: spec.backendAddressPools[].location
    safety: review
    validFrom: any
    message: A backend address pool has no `location` from ASO 2.0.0-beta.4.
    details: The next `kubectl apply` fails on the unknown field. beta.3 sent the value to Azure as a property of the pool, and beta.4 has no other way to send it.
    remedy: Deletes the field. Check first whether it differs from the region of the load balancer.
    guide: { heading: [Network, LoadBalancer], row: BackendAddressPools.Location }
    labels: { Type: Unused, Timing: upgrade when modified }
