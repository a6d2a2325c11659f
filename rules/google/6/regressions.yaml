# Faults of a few 6.x releases, which a bump to 6.50 passes over.
rules:
  - kind: present
    impact: silent
    regression: true
    remedy: Choose a later release.
    guide: omitted
    rows:
      - name: backend-iap-diff
        title: 'Backend services: one without `iap` can show a diff on every plan'
        until: '6.4.0'
        resource: [google_compute_backend_service, google_compute_region_backend_service]
        unless: [path: iap]
        message: Provider 6.0 can show a diff on every plan for a backend service without an `iap` block.
      - name: vertex-traffic-split
        title: "Vertex AI: an endpoint's traffic split is deleted"
        since: '6.11.0'
        until: '6.11.2'
        resource: google_vertex_ai_endpoint
        unless: [path: traffic_split]
        message: Provider 6.11.0 deletes a traffic split that was set outside Terraform, as by deploying a model.
      - name: policy-rule-forgotten
        title: 'Hierarchical firewall policies: a rule can drop out of state'
        since: '6.13.0'
        until: '6.14.1'
        resource: google_compute_firewall_policy_rule
        when: [{ path: firewall_policy, matches: /, possible: true, written: true }]
        message: Provider 6.13 drops this rule from state if `firewall_policy` is a path, such as a policy's `id`.
      - name: flow-logs-off
        title: 'Subnetworks: `log_config` alone leaves flow logs off'
        since: '6.26.0'
        until: '6.28.0'
        resource: google_compute_subnetwork
        path: log_config
        unless: [path: enable_flow_logs]
        message: In provider 6.26, `log_config` does not switch flow logs on without `enable_flow_logs`.
      - name: bigtable-replaced
        title: 'Bigtable: an instance can be replaced'
        since: '6.34.0'
        until: '6.34.1'
        resource: google_bigtable_instance
        message: Provider 6.34.0 can plan to replace an existing instance because of the new `node_scaling_factor`.
      - name: secret-version-replaced
        title: 'Secret Manager: every version is replaced'
        since: '6.49.0'
        until: '6.49.1'
        resource: google_secret_manager_secret_version
        unless: [path: secret_data_wo_version]
        message: Provider 6.49.0 plans to replace each secret version that has no `secret_data_wo_version`.

  - name: '{{slug}}-missing'
    title: 'GKE: early 6.x releases lack the read-only port setting of {{owner}}'
    kind: present
    regression: true
    until: '6.2.0'
    resource: google_container_cluster
    message: This setting is in provider 5.44 but not in 6.0.
    remedy: Choose a later release.
    guide: omitted
    rows:
      - with: { slug: node-readonly-port, owner: nodes }
        resource: [google_container_cluster, google_container_node_pool]
        path: node_config.kubelet_config.insecure_kubelet_readonly_port_enabled
      - with: { slug: pool-readonly-port, owner: a cluster's pool }
        path: node_pool.node_config.kubelet_config.insecure_kubelet_readonly_port_enabled
      - with: { slug: default-readonly-port, owner: new pools }
        path: node_pool_defaults.node_config_defaults.insecure_kubelet_readonly_port_enabled
      - with: { slug: auto-kubelet, owner: automatic pools }
        path: node_pool_auto_config.node_kubelet_config

  - name: '{{slug}}-missing'
    title: '{{product}}: some 6.x releases lack `{{path}}`'
    kind: present
    regression: true
    path: '{{path}}'
    message: '`{{path}}` is in provider {{had}} but not in {{lacks}}.'
    remedy: Choose a later release.
    guide: omitted
    rows:
      - with: { slug: spanner-backups, product: Spanner, path: default_backup_schedule_type, had: '5.45', lacks: '6.0' }
        resource: google_spanner_instance
        until: '6.11.0'
      - with: { slug: alloydb-machine-type, product: AlloyDB, path: machine_config.machine_type, had: '6.41', lacks: '6.42' }
        resource: google_alloydb_instance
        sources: [hashicorp/google]
        since: '6.42.0'
        until: '6.44.0'

  - kind: value-restricted
    title: 'GKE: `cluster_dns_scope` {{verb}} `DNS_SCOPE_UNSPECIFIED`, which is rejected'
    regression: true
    since: '6.25.0'
    until: '6.26.0'
    resource: google_container_cluster
    path: dns_config.cluster_dns_scope
    forbidden: [DNS_SCOPE_UNSPECIFIED]
    message: '`cluster_dns_scope` {{verb}} `DNS_SCOPE_UNSPECIFIED` here, which provider 6.25 rejects.'
    remedy: Choose a later release.
    guide: omitted
    rows:
      - { name: gke-dns-scope, with: { verb: is } }
      - { name: gke-maybe-dns-scope, with: { verb: may be }, possible: true, impact: silent }

  - name: connector-{{own}}-alone
    title: 'VPC Access: `{{own}}_instances` needs `{{other}}_instances`'
    kind: present
    regression: true
    since: '6.34.0'
    until: '6.37.0'
    resource: google_vpc_access_connector
    path: '{{own}}_instances'
    when: [path: '{{own}}_instances']
    unless: [path: '{{other}}_instances']
    message: Provider 6.34 rejects `{{own}}_instances` without `{{other}}_instances`.
    remedy: Set both, or choose a later release.
    guide: omitted
    rows:
      - with: { own: min, other: max }
      - with: { own: max, other: min }
