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
