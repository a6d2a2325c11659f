# What later 6.x releases break. Whoever goes from 5.x to 6.50 meets these too, and the guide has none of them.
rules:
  - name: '{{slug}}'
    kind: required
    since: '{{release}}.0'
    path: '{{path}}'
    validFrom: any
    message: '`{{path}}` is required from provider {{release}}.'
    remedy: Set it to what the object has now.
    guide: omitted
    rows:
      - with: { slug: looker-oauth, path: oauth_config, release: '6.11' }
        title: "Looker: `oauth_config` is required"
        resource: google_looker_instance
        block: true
      - with: { slug: spoke-address, path: linked_router_appliance_instances.instances.ip_address, release: '6.14' }
        title: "Connectivity spokes: a router appliance's `ip_address` is required"
        resource: google_network_connectivity_spoke
      - with: { slug: spoke-machine, path: linked_router_appliance_instances.instances.virtual_machine, release: '6.14' }
        title: "Connectivity spokes: a router appliance's `virtual_machine` is required"
        resource: google_network_connectivity_spoke
      - with: { slug: gke-limit-maximum, path: cluster_autoscaling.resource_limits.maximum, release: '6.19' }
        title: "GKE: a resource limit's `maximum` is required"
        resource: google_container_cluster
        blank: 1
      - with: { slug: sole-tenant-name, path: name, release: '6.41' }
        title: "Sole-tenant nodes: `name` is required"
        resource: [google_compute_node_group, google_compute_node_template]
      - with: { slug: queue-name, path: name, release: '6.49' }
        title: "Cloud Tasks: a queue's `name` is required"
        resource: google_cloud_tasks_queue
      - with: { slug: interconnect-location, path: location, release: '6.33' }
        title: 'Interconnects: `location` is required'
        resource: google_compute_interconnect
      - with: { slug: lustre-throughput, path: per_unit_storage_throughput, release: '6.41' }
        title: 'Lustre: `per_unit_storage_throughput` is required'
        resource: google_lustre_instance
        until: '7.27.0'
      - with: { slug: route-policy-match, path: terms.match, release: '6.43' }
        title: 'Route policies: a term needs `match`'
        resource: google_compute_router_route_policy
        block: true

  # Each row asks for the next of the three, so that any partial set has a finding.
  - name: sign-up-{{slug}}
    title: 'Identity Platform: a sign-up quota needs `{{missing}}`'
    kind: required
    since: '6.14.0'
    resource: google_identity_platform_config
    path: quota.sign_up_quota_config.{{missing}}
    when: [path: '{{given}}']
    validFrom: any
    message: From provider 6.14, `quota`, `start_time` and `quota_duration` must be set together, and `{{missing}}` is not.
    remedy: Set all three.
    guide: omitted
    rows:
      - with: { slug: start, given: quota, missing: start_time }
      - with: { slug: duration, given: start_time, missing: quota_duration }
      - { with: { slug: quota, given: quota_duration, missing: quota }, blank: 100 }

  - name: '{{slug}}'
    title: '{{product}}: `{{argument}}` cannot be `{{value}}`'
    kind: value-restricted
    since: '{{release}}.0'
    path: '{{argument}}'
    forbidden: ['{{value}}']
    message: Provider {{release}} rejects `{{value}}` for `{{argument}}`.
    guide: omitted
    rows:
      - with: { slug: gke-limit-zero, product: GKE, argument: maximum, value: '0', release: '6.19' }
        resource: google_container_cluster
        path: cluster_autoscaling.resource_limits.maximum
        remedy: Set at least 1, or remove the limit.
      - with: { slug: memorystore-standalone, product: Memorystore, argument: mode, value: STANDALONE, release: '6.20' }
        resource: google_memorystore_instance
        choices: [CLUSTER_DISABLED]
        remedy: Set `CLUSTER_DISABLED`, and make sure that the plan does not replace the instance.
      - with: { slug: gemini-logging-product, product: Gemini, argument: product, value: GEMINI_CLOUD_ASSIST, release: '6.24' }
        resource: google_gemini_logging_setting_binding
        remedy: Remove the binding. Only `GEMINI_CODE_ASSIST` has logging settings.

  - name: '{{slug}}-rule-direction'
    title: '{{product}}: `direction` must be `INGRESS` or `EGRESS`'
    kind: value-restricted
    since: '{{release}}.0'
    path: direction
    allowed: [INGRESS, EGRESS]
    validFrom: any
    message: From provider {{release}}, `direction` must be `INGRESS` or `EGRESS`, in capitals.
    remedy: Write it so.
    guide: omitted
    rows:
      - with: { slug: network-policy, product: Network firewall policies, release: '6.8' }
        resource: [google_compute_network_firewall_policy_rule, google_compute_region_network_firewall_policy_rule]
      - with: { slug: policy, product: Hierarchical firewall policies, release: '6.13' }
        resource: google_compute_firewall_policy_rule

  - name: '{{slug}}-tags'
    title: '{{product}}: `tags` was removed'
    kind: removed
    since: '6.35.0'
    path: tags
    safety: safe
    message: '`tags`, which provider 6.31 added and which had no effect, was removed in 6.35.'
    details: Make this edit together with the upgrade. Before 6.35, a change of `tags` replaces the resource.
    remedy: Removes the argument.
    guide: omitted
    notJudged:
      reason: Only 6.31 to 6.34 accept the code before the fix, and the tests plan with none of them.
      source: The changelog of 6.35.0, and the schemas of 6.34.0 and 6.35.0.
    rows:
      - { with: { slug: redis, product: Redis }, resource: google_redis_instance }
      - { with: { slug: metastore, product: Dataproc Metastore }, resource: google_dataproc_metastore_service, until: '7.7.0' }

  - name: perimeter-etag
    title: "VPC Service Controls: a perimeter's `etag` was removed"
    kind: removed
    since: '6.14.0'
    resource: google_access_context_manager_service_perimeter
    path: etag
    message: '`etag`, which only provider 6.13 had, was removed in 6.14.'
    remedy: Stop reading it.
    guide: omitted

  - name: '{{slug}}-set'
    title: 'Security profiles: `{{field}}` is now a set'
    kind: list-became-set
    since: '{{release}}.0'
    path: '{{parent}}.{{field}}'
    message: '`{{field}}` is a set from provider {{release}}, so it cannot be indexed.'
    remedy: Select the element by its content with a `for` expression.
    guide: omitted
    rows:
      - with: { slug: severity-overrides, parent: threat_prevention_profile, field: severity_overrides, release: '6.19' }
        resource: google_network_security_security_profile
        key: severity
      - with: { slug: threat-overrides, parent: threat_prevention_profile, field: threat_overrides, release: '6.19' }
        resource: google_network_security_security_profile
        key: threat_id
      - with: { slug: topic-regions, parent: message_storage_policy, field: allowed_persistence_regions, release: '6.30' }
        title: 'Pub/Sub: `{{field}}` is now a set'
        resource: google_pubsub_topic
        data: google_pubsub_topic

  - name: '{{slug}}-sensitive'
    kind: now-sensitive
    impact: silent
    since: '{{release}}.0'
    path: '{{path}}'
    message: '`{{path}}` is sensitive from provider {{release}}, so a root module cannot plan with this output unmarked.'
    remedy: Marks the output as sensitive.
    guide: omitted
    rows:
      - with: { slug: alloydb-password, path: password, release: '6.19' }
        title: "AlloyDB: a user's `password` is now sensitive"
        resource: google_alloydb_user
      - with: { slug: oauth-secret, path: client_secret, release: '6.36' }
        title: 'OAuth clients: `client_secret` is now sensitive'
        resource: google_iam_oauth_client_credential

  - name: '{{slug}}-endpoint'
    title: 'Provider block: `{{argument}}` was removed'
    kind: removed
    since: '6.49.0'
    provider: true
    path: '{{argument}}'
    validFrom: any
    message: '`{{argument}}` was removed in provider 6.49.'
    remedy: Removes the argument. If you need the endpoint, set `{{instead}}`.
    guide: omitted
    rows:
      - with: { slug: worker-pool, argument: cloud_build_worker_pool_custom_endpoint, instead: cloud_build_custom_endpoint }
      - with: { slug: hub-feature, argument: gkehub_feature_custom_endpoint, instead: gke_hub2_custom_endpoint }
