rules:
  - name: 'mariadb-server-{{id}}'
    title: 'MariaDB: `serverPropertiesFor{{old}}` is now `{{new}}`'
    kind: renamed
    group: dbformariadb.azure.com
    object: Server
    versions: v1beta*
    path: 'spec.properties.serverPropertiesFor{{old}}'
    to: '{{new}}'
    safety: safe
    message: '`serverPropertiesFor{{old}}` is named `{{new}}` from ASO 2.0.0-beta.4.'
    details: '`kubectl apply` rejects the old key. With validation off the API server drops it, which leaves the server with empty `properties`.'
    remedy: Renames the key. What is under it stays as it is.
    guide: { heading: [DbForMariaDB, Server], row: 'Properties.ServerPropertiesFor{{old}}' }
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true
    rows:
      - with: { id: default-create, old: DefaultCreate, new: default }
      - with: { id: geo-restore, old: GeoRestore, new: geoRestore }
      - with: { id: replica, old: Replica, new: replica }
      - with: { id: restore, old: Restore, new: pointInTimeRestore }

  - name: 'database-account-{{mode}}-backup'
    title: 'Cosmos DB: `{{mode}}ModeBackupPolicy` is now `{{mode}}`'
    kind: renamed
    group: documentdb.azure.com
    object: DatabaseAccount
    versions: [v1alpha1api*, v1beta*]
    path: 'spec.backupPolicy.{{mode}}ModeBackupPolicy'
    to: '{{mode}}'
    safety: safe
    message: '`{{mode}}ModeBackupPolicy` is named `{{mode}}` from ASO 2.0.0-beta.4.'
    details: '`kubectl apply` rejects the old key. With validation off the API server drops it, which leaves the account with an empty `backupPolicy`.'
    remedy: Renames the key. What is under it stays as it is.
    guide: omitted
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true
    rows:
      - with: { mode: continuous }
      - with: { mode: periodic }

  - name: virtual-network-gateway-extended-location
    title: 'Virtual network gateway: a key was renamed to `extendedLocation`'
    kind: renamed
    group: network.azure.com
    object: VirtualNetworkGateway
    versions: [v1alpha1api*, v1beta*]
    path: spec.virtualNetworkExtendedLocation
    to: extendedLocation
    safety: safe
    message: '`virtualNetworkExtendedLocation` is named `extendedLocation` from ASO 2.0.0-beta.4.'
    details: '`kubectl apply` rejects the old key, and with validation off the API server drops it.'
    remedy: Renames the key. Its `name` and `type` stay as they are.
    guide: { heading: [Network, VirtualNetworkGateway], row: VirtualNetworkExtendedLocation }
    correction: The guide's introduction calls this a subresource. It is a plain rename, and no new object is needed.
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true

  - name: 'scale-set-{{id}}-id{{suffix}}'
    title: 'Scale set {{year}}: the `id` of {{what}} is a reference'
    kind: moved
    group: compute.azure.com
    object: VirtualMachineScaleSet
    path: 'spec.virtualMachineProfile.networkProfile.{{list}}.id'
    to: 'spec.virtualMachineProfile.networkProfile.{{list}}.reference.armId'
    pattern: '(?i)^(/subscriptions/[^/]+(/resourcegroups/[^/]+)?)?/providers/[^/]+(/[^/]+/[^/]+)+$|^/subscriptions/[^/]+(/resourcegroups/[^/]+)?$'
    safety: safe
    message: 'The `id` of {{what}} is `reference.armId` from ASO 2.0.0-beta.4.'
    details: '`kubectl apply` rejects `id`. Renaming it to `reference` is not enough, since a reference is a mapping.'
    remedy: Moves the value to `reference.armId`. That field takes only an ARM id, so any other value is left for you to correct or delete.
    labels: { Type: Reference Detection, Timing: migrate immediately }
    recreate: true
    rows:
      - with: { id: interface, suffix: '', year: 2020, what: a network interface configuration, list: 'networkInterfaceConfigurations[]' }
        versions: [v1alpha1api20201201, v1beta20201201]
        guide: { heading: Compute v2020, row: VirtualMachineProfile.NetworkProfile.NetworkInterfaceConfigurations.Id }
      - with: { id: ip-configuration, suffix: '', year: 2020, what: an IP configuration, list: 'networkInterfaceConfigurations[].ipConfigurations[]' }
        versions: [v1alpha1api20201201, v1beta20201201]
        guide: { heading: Compute v2020, row: VirtualMachineProfile.NetworkProfile.NetworkInterfaceConfigurations.IpConfigurations.Id }
      - with: { id: interface, suffix: '-2022', year: 2022, what: a network interface configuration, list: 'networkInterfaceConfigurations[]' }
        versions: v1beta20220301
        guide: { heading: Compute v2022, row: VirtualMachineProfile.NetworkProfile.Id }
        correction: The path lacks `networkInterfaceConfigurations`. It is the same as in 2020-12-01.
      - with: { id: ip-configuration, suffix: '-2022', year: 2022, what: an IP configuration, list: 'networkInterfaceConfigurations[].ipConfigurations[]' }
        versions: v1beta20220301
        guide: { heading: Compute v2022, row: VirtualMachineProfile.NetworkProfile.IpConfigurations.Id }
        correction: The path lacks `networkInterfaceConfigurations`. It is the same as in 2020-12-01.
