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

  - name: alloydb-password-sensitive
    title: "AlloyDB: a user's `password` is now sensitive"
    kind: now-sensitive
    impact: silent
    since: '6.19.0'
    resource: google_alloydb_user
    path: password
    message: '`password` is sensitive from provider 6.19, so a root module cannot plan with this output unmarked.'
    remedy: Marks the output as sensitive.
    guide: omitted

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
