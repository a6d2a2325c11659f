# What later 6.x releases do differently with a configuration that still validates.
rules:
  - name: sql-edition
    title: 'Cloud SQL: new instances of recent databases are Enterprise Plus by default'
    kind: default-changed
    impact: silent
    since: '6.9.0'
    resource: google_sql_database_instance
    path: settings.edition
    old: ENTERPRISE
    oldFrom: '5.3.0'
    when: [{ path: /database_version, matches: '^(POSTGRES_(1[6-9]|[2-9]\d)|MYSQL_8_4)', possible: true, written: true }]
    safety: safe
    validFrom: '5.3.0'
    message: From provider 6.9, a new PostgreSQL 16 or later or MySQL 8.4 instance without `edition` is `ENTERPRISE_PLUS`.
    details: >-
      That edition rejects shared-core and custom tiers, so creating the instance or a replica fails. Existing instances
      show no diff.
    remedy: Sets `ENTERPRISE`, which the provider used to send.
    guide: omitted

  - name: '{{slug}}-deletion-protection'
    title: '{{product}}: each {{thing}} is protected from deletion by default'
    kind: default-changed
    impact: silent
    since: '{{release}}.0'
    path: deletion_protection
    old: false
    new: true
    safety: review
    prefer: new
    message: From provider {{release}}, `deletion_protection` defaults to `true`, so Terraform cannot destroy or replace this {{thing}}.
    details: '`false` takes effect only after an apply.'
    remedy: Sets it explicitly. `false` behaves as earlier releases did, but gives up a safeguard.
    guide: omitted
    rows:
      - with: { slug: workflow, product: Workflows, thing: workflow, release: '6.11' }
        resource: google_workflows_workflow
      - with: { slug: oracle, product: Oracle Database, thing: resource, release: '6.13' }
        resource:
          - google_oracle_database_autonomous_database
          - google_oracle_database_cloud_exadata_infrastructure
          - google_oracle_database_cloud_vm_cluster

  - name: peer-zero-priority
    title: 'Cloud Router peers: a route priority of 0 is no longer sent'
    kind: default-changed
    impact: silent
    since: '6.2.0'
    resource: google_compute_router_peer
    path: zero_advertised_route_priority
    old: true
    when: [{ path: advertised_route_priority, is: 0 }]
    safety: safe
    validFrom: '6.19.0'
    message: From provider 6.2, `advertised_route_priority = 0` is not sent, so a new peer gets the API's priority.
    details: 6.19 added `zero_advertised_route_priority`, which sends it again.
    remedy: Sets that argument.
    guide: omitted

  - name: mute-config-type
    title: 'Security Command Center: mute rules are dynamic by default'
    kind: default-changed
    impact: silent
    since: '6.21.0'
    resource: google_scc_mute_config
    path: type
    old: STATIC
    safety: safe
    message: From provider 6.21, `type` defaults to `DYNAMIC`. Rules that earlier releases created are `STATIC`.
    details: An existing rule shows a diff, although the API does not let its type change.
    remedy: Sets the type explicitly.
    guide: omitted

  - kind: value-restricted
    title: 'Instances: an empty `subnetwork_project` {{verb}} the plan'
    impact: silent
    since: '6.2.0'
    resource: [google_compute_instance, google_compute_instance_from_template, google_compute_instance_from_machine_image]
    path: network_interface.subnetwork_project
    forbidden: ['']
    when: [{ path: subnetwork, matches: projects/, possible: true, written: true }]
    delete: { safety: safe }
    validFrom: any
    message: '`subnetwork_project` {{state}} empty, which from provider 6.2 fails the plan if `subnetwork` is a link.'
    details: The provider compares it with the project in the link, but only for an instance that exists.
    remedy: Leaves it unset, which means the same.
    guide: omitted
    notJudged:
      reason: The tests' made-up state lacks the subnet's project, which a refresh reads from the API.
      source: '`ValidateSubnetworkProjectFunc` in 6.2.0 and 7.45.0. One plan on 6.49.2, with the project in state, bore it out.'
    rows:
      - { name: subnetwork-project-empty, with: { verb: fails, state: is } }
      - { name: subnetwork-project-maybe-empty, with: { verb: may fail, state: may be }, possible: true }
