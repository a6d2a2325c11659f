rules:
  - name: batch-account-azure-name
    title: 'Batch account: `azureName` must be in lower case'
    kind: value-restricted
    group: batch.azure.com
    object: BatchAccount
    versions: [v1alpha1api*, v1beta*]
    path: spec.azureName
    pattern: '^[a-z0-9]+$'
    message: The `azureName` of a `BatchAccount` takes only lower-case letters and digits from ASO 2.0.0-beta.4.
    details: The API server rejects a name with a capital letter.
    remedy: Writes the name in lower case. ASO does not let the `azureName` of a deployed object change, so compare it with `status.name` first.
    guide: { heading: [Batch, BatchAccount], row: AzureName }
    labels: { Type: Validation, Timing: upgrade when modified }

  - name: log-workspace-capacity-reservation-level
    title: 'Log Analytics: `capacityReservationLevel` takes only fixed levels'
    kind: value-restricted
    group: operationalinsights.azure.com
    object: Workspace
    versions: [v1alpha1api*, v1beta*]
    path: spec.sku.capacityReservationLevel
    allowed: [100, 200, 300, 400, 500, 1000, 2000, 5000]
    message: '`capacityReservationLevel` must be 100, 200, 300, 400, 500, 1000, 2000 or 5000 from ASO 2.0.0-beta.4.'
    details: The API server rejects any other number.
    remedy: Offers the two nearest levels. The level sets the price, so choose with care.
    guide: { heading: [Operational Insights, Workspace], row: Sku.CapacityReservationLevel }
    labels: { Type: Validation, Timing: upgrade when modified }

  - name: log-workspace-additional-features
    title: 'Log Analytics: `features.additionalProperties` was removed'
    kind: removed
    group: operationalinsights.azure.com
    object: Workspace
    versions: [v1alpha1api*, v1beta*]
    path: spec.features.additionalProperties
    safety: review
    validFrom: any
    message: A Log Analytics `Workspace` has no `features.additionalProperties` from ASO 2.0.0-beta.4.
    details: '`kubectl apply` rejects the field. Only the named features, such as `enableDataExport`, can still be set.'
    remedy: Deletes the field and the settings in it.
    guide: omitted
    labels: { Type: Unused, Timing: upgrade when modified }

  - name: 'subnet-{{id}}-network-policies'
    title: 'Subnet: `{{key}}` must be `Enabled` or `Disabled`'
    kind: value-restricted
    group: network.azure.com
    object: VirtualNetworksSubnet
    versions: [v1alpha1api*, v1beta*]
    path: 'spec.{{key}}'
    allowed: [Disabled, Enabled]
    message: '`{{key}}` must be `Enabled` or `Disabled` from ASO 2.0.0-beta.4.'
    details: The API server rejects any other string, even one that differs only in case.
    remedy: Corrects a misspelling. For any other value the editor offers both.
    guide: omitted
    labels: { Type: Enumeration, Timing: migrate immediately }
    recreate: true
    rows:
      - with: { id: private-endpoint, key: privateEndpointNetworkPolicies }
      - with: { id: private-link-service, key: privateLinkServiceNetworkPolicies }

  - name: virtual-network-gateway-type
    title: 'Virtual network gateway: `gatewayType` no longer takes `HyperNet`'
    kind: value-restricted
    group: network.azure.com
    object: VirtualNetworkGateway
    versions: [v1alpha1api*, v1beta*]
    path: spec.gatewayType
    allowed: [Vpn, ExpressRoute, LocalGateway]
    message: '`gatewayType` must be `Vpn`, `ExpressRoute` or `LocalGateway` from ASO 2.0.0-beta.4.'
    details: '`HyperNet` is gone, and the API server rejects it.'
    remedy: The editor offers the remaining types. None replaces `HyperNet`, so `breakwater fix` picks none.
    guide: omitted
    labels: { Type: Enumeration, Timing: migrate immediately }
    recreate: true

  - name: redis-configuration-key
    title: 'Redis: `redisConfiguration` takes only named settings'
    kind: keys-restricted
    group: cache.azure.com
    object: Redis
    versions: [v1alpha1api*, v1beta*]
    path: spec.redisConfiguration
    allowed:
      - aof-backup-enabled
      - aof-storage-connection-string-0
      - aof-storage-connection-string-1
      - authnotrequired
      - maxfragmentationmemory-reserved
      - maxmemory-delta
      - maxmemory-policy
      - maxmemory-reserved
      - rdb-backup-enabled
      - rdb-backup-frequency
      - rdb-backup-max-snapshot-count
      - rdb-storage-connection-string
    to: additionalProperties
    message: '`redisConfiguration` takes only twelve named settings from ASO 2.0.0-beta.4.'
    details: '`kubectl apply` rejects any other key, and with validation off the API server drops it.'
    remedy: >-
      Moves the other settings under `additionalProperties`, which passes validation. ASO sends them to Azure nested in
      that key, and whether Azure then applies them is untested, so check the cache afterwards.
    guide: omitted
    labels: { Type: Validation, Timing: upgrade when modified }
