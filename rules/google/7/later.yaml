# What later 7.x releases break. Whoever goes from 6.x to 7.45 meets these too, and the guide has none of them.
rules:
  - name: '{{slug}}-cpu-quota'
    title: 'GKE: new nodes of a {{owner}} enforce CPU limits by default'
    kind: default-changed
    impact: silent
    since: '7.6.0'
    old: false
    new: true
    safety: safe
    validFrom: any
    message: From provider 7.6, new nodes enforce CPU limits when `kubelet_config` has no `cpu_cfs_quota`. They did not.
    details: Existing pools show no diff.
    remedy: Sets the value explicitly.
    guide: omitted
    rows:
      - with: { slug: node, owner: node pool }
        resource: [google_container_cluster, google_container_node_pool]
        path: node_config.kubelet_config.cpu_cfs_quota
      - with: { slug: cluster-pool, owner: cluster's own pool }
        resource: google_container_cluster
        path: node_pool.node_config.kubelet_config.cpu_cfs_quota

  - name: '{{slug}}'
    title: '{{product}}: `{{path}}` is required'
    kind: required
    since: '{{release}}.0'
    path: '{{path}}'
    validFrom: any
    message: '`{{path}}` is required from provider {{release}}.'
    remedy: Set it to what the object has now.
    guide: omitted
    rows:
      - with: { slug: gateway-ports, product: BeyondCorp, path: endpoint_matchers.ports, release: '7.9' }
        resource: google_beyondcorp_security_gateway_application
      - with: { slug: cmek-config-id, product: Discovery Engine, path: cmek_config_id, release: '7.15' }
        resource: google_discovery_engine_cmek_config
      - with: { slug: keystore-name, product: Apigee keystores, path: name, release: '7.30' }
        resource: google_apigee_env_keystore
      - with: { slug: wire-bandwidth, product: Wire groups, path: wire_properties.bandwidth_allocation, release: '7.5' }
        resource: google_compute_wire_group
      - with: { slug: multicast-domain, product: Multicast, path: multicast_domain, release: '7.16' }
        resource: google_network_services_multicast_domain_activation
      - with: { slug: lustre-windows, product: Lustre, path: maintenance_policy.weekly_maintenance_windows, release: '7.27' }
        resource: google_lustre_instance
        block: true
      - with: { slug: cluster-networks, product: Cluster Director, path: network_resources, release: '7.36' }
        resource: google_hypercomputecluster_cluster
        proof: &no-build From the provider's source. conda-forge has no build after 7.33.0 to validate it with.
        block: true
      - with: { slug: secret-data, product: Secret Manager, path: secret_data, release: '7.42' }
        resource: google_secret_manager_secret_version
        unless: [path: secret_data_wo]
        message: From provider 7.42, a secret version needs `secret_data` or `secret_data_wo`, even if it was imported.
        proof: *no-build

  - name: '{{slug}}'
    title: '{{product}}: `{{argument}}` is now {{type}}'
    kind: type-changed
    since: '{{release}}.0'
    path: '{{parent}}.{{argument}}'
    message: From provider {{release}}, `{{argument}}` must be {{type}}.
    remedy: Converts the value.
    guide: omitted
    rows:
      - with: { slug: netapp-peers, product: NetApp, parent: hybrid_replication_parameters, argument: peer_ip_addresses, type: a list, release: '7.5' }
        resource: google_netapp_volume
        newType: list
        risk: a string that holds several addresses must be split
      - with: { slug: connector-params, product: Discovery Engine, parent: entities, argument: params, type: JSON text, release: '7.7' }
        resource: google_discovery_engine_data_connector
        newType: json
        risk: the API expects a list for each key

  - name: '{{slug}}-set'
    title: '{{product}}: `{{path}}` is now a set'
    kind: list-became-set
    since: '{{release}}.0'
    path: '{{path}}'
    message: '`{{path}}` is a set from provider {{release}}, so it cannot be indexed.'
    remedy: Select the element by its content with a `for` expression.
    guide: omitted
    rows:
      - with: { slug: transfer-services, product: Multicloud data transfer, path: services, release: '7.17' }
        resource: google_network_connectivity_multicloud_data_transfer_config
        key: service_name
      - with: { slug: enforcement-modes, product: Compliance frameworks, path: supported_enforcement_modes, release: '7.44' }
        resource: google_cloud_security_compliance_framework
        proof: *no-build

  - name: '{{slug}}-vpc-conflict'
    title: '{{product}}: `{{own}}` conflicts with `{{other}}`'
    kind: conflict
    since: '7.26.0'
    path: '{{parent}}.{{own}}'
    against: '{{other}}'
    safety: none
    message: Provider 7.26 rejects `{{own}}` beside `{{other}}`, even if it is empty.
    remedy: Keep the one that is in effect.
    guide: omitted
    rows:
      - with: { slug: run, product: Cloud Run, parent: template.vpc_access, own: connector, other: network_interfaces }
        resource: google_cloud_run_v2_service
      - with: { slug: function, product: Cloud Functions, parent: service_config, own: vpc_connector, other: direct_vpc_network_interface }
        resource: google_cloudfunctions2_function

  - name: preview-feature-disabled
    title: 'Preview features: `activation_status` cannot be `DISABLED`'
    kind: value-restricted
    since: '7.8.0'
    resource: google_compute_preview_feature
    path: activation_status
    forbidden: [DISABLED]
    choices: [ACTIVATION_STATE_UNSPECIFIED]
    message: Provider 7.8 rejects `DISABLED` for `activation_status`.
    remedy: Set `ACTIVATION_STATE_UNSPECIFIED`.
    guide: omitted

  - name: kafka-disk-size
    title: 'Managed Kafka: `disk_size_gb` became `disk_size_gib`'
    kind: renamed
    since: '7.15.0'
    resource: google_managed_kafka_cluster
    path: broker_capacity_config.disk_size_gb
    to: disk_size_gib
    risk: the API may have ignored the old name, and then resizes the disks
    message: '`disk_size_gb` was renamed to `disk_size_gib` in provider 7.15.'
    remedy: Renames the argument.
    guide: omitted

  - name: region-backend-bucket
    title: 'Regional backend buckets are only in `google-beta`'
    kind: type-removed
    since: '7.26.0'
    resource: google_compute_region_backend_bucket
    sources: [hashicorp/google]
    safety: none
    message: '`{type}` was removed from the `google` provider in 7.26.'
    remedy: Set `provider = google-beta`.
    guide: omitted

  - name: tunnel-cipher-order
    title: 'Cloud VPN: the order of ciphers now counts'
    kind: present
    impact: silent
    since: '7.15.0'
    resource: google_compute_vpn_tunnel
    path: cipher_suite
    message: From provider 7.15, a tunnel is replaced if its lists of ciphers are in another order than in Google Cloud.
    details: 7.4 to 7.14 kept them as sets, and so did not send them in the order that you wrote.
    remedy: If the plan replaces the tunnel, copy the order that it shows.
    guide: omitted

  - name: '{{slug}}'
    title: '{{product}}: `{{argument}} = false` now takes effect'
    kind: present
    impact: silent
    since: '{{release}}.0'
    when: [{ path: '{{argument}}', is: false }]
    message: Provider {{release}} sends `{{argument}} = false`, which earlier releases dropped.
    remedy: Remove the argument, unless you want that.
    guide: omitted
    rows:
      - with: { slug: target-server-disabled, product: Apigee, argument: is_enabled, release: '7.29' }
        resource: google_apigee_target_server
        path: is_enabled
        details: The next apply takes the server out of rotation.
      - with: { slug: function-traffic, product: Cloud Functions, argument: all_traffic_on_latest_revision, release: '7.32' }
        resource: google_cloudfunctions2_function
        path: service_config.all_traffic_on_latest_revision
        details: Where the Cloud Run service is pinned to a revision, a new deployment gets no traffic.

  - name: backup-consistency-time
    title: 'Backup and DR: `last_successful_backup_consistency_time` was removed'
    kind: removed
    since: '7.18.0'
    resource: google_backup_dr_backup_plan_association
    data: google_backup_dr_backup_plan_association
    path: last_successful_backup_consistency_time
    validFrom: any
    message: The top-level `last_successful_backup_consistency_time` was removed in provider 7.18.
    remedy: It was always empty. Read the field of that name in `rules_config_info`.
    guide: omitted

  - name: disk-{{source}}-key-sensitive
    title: 'Disks: the `raw_key` of the source {{source}} is now sensitive'
    kind: now-sensitive
    impact: silent
    since: '7.31.0'
    path: source_{{source}}_encryption_key.raw_key
    message: '`raw_key` is sensitive from provider 7.31, so a root module cannot plan with this output unmarked.'
    remedy: Marks the output as sensitive.
    guide: omitted
    rows:
      - { with: { source: image }, resource: google_compute_disk }
      - { with: { source: snapshot }, resource: [google_compute_disk, google_compute_region_disk] }

  - name: '{{slug}}-sensitive'
    title: '{{product}}: {{what}} is now sensitive'
    kind: now-sensitive
    impact: silent
    since: '{{release}}.0'
    message: This attribute is sensitive from provider {{release}}, so a root module cannot plan with the output unmarked.
    remedy: Marks the output as sensitive.
    guide: omitted
    rows:
      - with: { slug: scim-token, product: Workforce pools, what: a SCIM token, release: '7.38' }
        resource: google_iam_workforce_pool_provider_scim_token
        path: security_token
      - with: { slug: extra-secret, product: Workforce pools, what: the secret for extra attributes, release: '7.38' }
        resource: google_iam_workforce_pool_provider
        path: extra_attributes_oauth2_client.client_secret.value.plain_text
      - with: { slug: extended-secret, product: Workforce pools, what: the secret for extended attributes, release: '7.38' }
        resource: google_iam_workforce_pool_provider
        path: extended_attributes_oauth2_client.client_secret.value.plain_text
      - with: { slug: iap-client, product: Backend services, what: the id of IAP's client, release: '7.46' }
        resource: google_compute_backend_service
        path: iap.oauth2_client_id
