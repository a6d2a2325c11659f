rules:
  - name: gke-deletion-protection
    title: 'GKE: clusters are protected from deletion by default'
    kind: default-changed
    impact: silent
    resource: google_container_cluster
    path: deletion_protection
    old: false
    new: true
    safety: review
    prefer: new
    validFrom: '5.0.0'
    message: From provider 5.0, `deletion_protection` defaults to `true`, so Terraform cannot destroy or replace this cluster.
    details: Existing clusters get it at the next refresh. `false` takes effect only after an apply.
    remedy: Sets it explicitly. `false` behaves as 4.x did, but gives up a safeguard.
    guide: { heading: Cluster deletion }

  - name: gke-networking-mode
    title: 'GKE: new clusters are VPC-native by default'
    kind: default-changed
    impact: silent
    resource: google_container_cluster
    path: networking_mode
    old: ROUTES
    new: VPC_NATIVE
    safety: review
    risk: a cluster that has another mode is replaced
    unless: [path: ip_allocation_policy, path: cluster_ipv4_cidr, { path: enable_autopilot, is: true }]
    validFrom: any
    message: Provider 5.0 creates this cluster as `VPC_NATIVE`. 4.x made it routes-based.
    details: An existing cluster is unaffected until it is replaced, or the module is used again.
    remedy: Sets the mode explicitly. It must be the mode that the cluster has now, or Terraform replaces the cluster.
    guide: { heading: networking_mode }
    correction: >-
      The new default does not apply when `cluster_ipv4_cidr` is set. Both examples fail validation, because a cluster's
      name cannot hold an underscore.

  - name: '{{owner}}-auto-{{action}}'
    title: 'GKE: `{{block}}.auto_{{action}}` is now on by default'
    kind: default-changed
    impact: silent
    path: '{{block}}.auto_{{action}}'
    old: false
    new: true
    safety: safe
    validFrom: any
    message: In a `management` block, `auto_{{action}}` defaults to `true` from provider 5.0. It was `false`.
    details: The first apply switches it on for existing pools.
    remedy: Sets the value explicitly.
    guide: { heading: management.auto_repair }
    correction: It holds for any `management` block that omits the field, also in a cluster's own `node_pool` blocks.
    rows:
      - { resource: google_container_node_pool, with: { owner: pool, block: management, action: repair } }
      - { resource: google_container_node_pool, with: { owner: pool, block: management, action: upgrade } }
      - { resource: google_container_cluster, with: { owner: cluster-pool, block: node_pool.management, action: repair } }
      - { resource: google_container_cluster, with: { owner: cluster-pool, block: node_pool.management, action: upgrade } }

  - name: gke-sandbox-taint
    title: 'GKE: the taint on sandboxed nodes may be removed'
    kind: ./sandbox-taint.ts
    impact: silent
    message: Provider 5.0 may plan to remove the taint that GKE puts on sandboxed nodes.
    details: Before 5.4.0, a change of taints replaces the pool.
    remedy: Adds that taint. Apply it only if the plan shows the diff.
    guide: { heading: [google_container_cluster, taint field change], keywords: [sandbox_config] }
    correction: Node pools update taints in place from 5.4.0. The guide does not say that `taint = [...]` stops validating.
    proof: &unproven From the provider's source. Terraform has not validated it, because that needs `google-beta`.

  - name: '{{slug}}-taint-read'
    title: 'GKE: `{{path}}` holds only the configured taints'
    kind: read-changed
    impact: silent
    path: '{{path}}'
    to: effective_taints
    validFrom: '5.0.0'
    message: From provider 5.0, `taint` holds only the taints that you configure.
    remedy: Reads `effective_taints`, which also has those that GKE adds.
    guide: omitted
    rows:
      - with: { slug: node, path: node_config.taint }
        resource: [google_container_node_pool, google_container_cluster]
      - { with: { slug: cluster-pool, path: node_pool.node_config.taint }, resource: google_container_cluster }

  - name: nat-eim
    title: 'Cloud NAT: endpoint-independent mapping is now off by default'
    kind: default-changed
    impact: silent
    resource: google_compute_router_nat
    path: enable_endpoint_independent_mapping
    old: true
    new: false
    except: [{ path: enable_dynamic_port_allocation, is: true }]
    safety: safe
    validFrom: any
    message: From provider 5.0, a new gateway has `enable_endpoint_independent_mapping` off. It was on.
    details: Existing gateways show no diff, so the change appears only when one is created again.
    remedy: Sets the value explicitly.
    guide: { heading: enable_endpoint_independent_mapping }

  - name: armor-enforce-on-key
    title: 'Cloud Armor: `enforce_on_key` no longer defaults to `ALL`'
    kind: default-changed
    impact: silent
    resource: google_compute_security_policy
    path: rule.rate_limit_options.enforce_on_key
    old: ALL
    except: [path: enforce_on_key_configs]
    safety: safe
    validFrom: any
    message: '`enforce_on_key` has no default from provider 5.0. It was `ALL`.'
    details: Existing rules show a diff.
    remedy: Sets `ALL` explicitly.
    guide: { heading: encorce_on_key }
    correction: The argument is spelt `enforce_on_key`.

  - name: attachment-reconcile
    title: 'Service attachments: `reconcile_connections` is no longer on by default'
    kind: default-changed
    impact: silent
    resource: google_compute_service_attachment
    path: reconcile_connections
    old: true
    new: false
    oldFrom: '4.76.0'
    validFrom: '4.76.0'
    safety: safe
    message: From provider 5.0, `reconcile_connections` takes the API's default. It was `true`.
    details: On a new attachment, a change to the accept or reject list then leaves existing endpoints alone.
    remedy: Sets the value explicitly.
    guide: { heading: reconcile_connections }

  - name: sink-writer-identity
    title: 'Logging: project sinks get their own writer identity by default'
    kind: default-changed
    impact: silent
    resource: google_logging_project_sink
    path: unique_writer_identity
    old: false
    new: true
    except: [path: bigquery_options, { path: destination, startsWith: logging.googleapis.com/ }]
    safety: safe
    validFrom: any
    message: '`unique_writer_identity` defaults to `true` from provider 5.0, so the sink writes as another account.'
    details: Logs stop arriving, without an error, unless that account may write to the destination.
    remedy: Sets the value explicitly. With `true`, grant the role to the sink's `writer_identity`.
    guide: { heading: unique_writer_identity }
    correction: By the provider's source, existing sinks are updated too, not only new ones.

  - name: sink-shared-account
    title: 'Logging: project sinks no longer write as the shared account'
    kind: ./sink-shared-account.ts
    impact: silent
    message: From provider 5.0, a project sink no longer writes as this account unless `unique_writer_identity` is `false`.
    remedy: Grant the role to the sink's `writer_identity` instead.
    guide: { heading: unique_writer_identity, keywords: [hard-coded] }

  - name: firebase-web-app-delete
    title: 'Firebase: destroying a web app now deletes it'
    kind: default-changed
    impact: silent
    resource: google_firebase_web_app
    path: deletion_policy
    old: ABANDON
    new: DELETE
    validFrom: '4.42.0'
    safety: safe
    message: '`deletion_policy` defaults to `DELETE` from provider 5.0, so destroying this deletes the app.'
    remedy: Sets the value explicitly.
    guide: { heading: [google_firebase_web_app, deletion_policy] }
    correction: The resource is in `google-beta` only.
    proof: *unproven
    notJudged:
      reason: Before 5.0 only `google-beta` has the resource, and the tests have no build of that to plan with.
      source: '`resource_firebase_web_app.go` in terraform-provider-google-beta 4.84.0 and 5.0.0.'

  - name: autoscaler-filter
    title: "Autoscalers: a metric's `filter` has a new default"
    kind: required
    impact: note
    resource: google_compute_autoscaler
    sources: [hashicorp/google-beta]
    path: autoscaling_policy.metric.filter
    choices: [resource.type = gce_instance]
    validFrom: any
    message: From provider 5.0, `filter` defaults to `resource.type = gce_instance`.
    remedy: Nothing. The API already assumed that type.
    guide: { heading: metric.filter }
    correction: The path is `autoscaling_policy.metric.filter`.
    proof: *unproven

  - name: peering-destroy
    title: 'Service networking: destroying a connection now deletes it'
    kind: required
    impact: note
    resource: google_service_networking_connection
    path: deletion_policy
    choices: [ABANDON]
    validFrom: '5.12.0'
    message: From provider 5.0, destroying this deletes the connection, which fails while a service still uses it.
    remedy: If destroys must not wait for that, set `deletion_policy = "ABANDON"`. The peering then stays behind.
    guide: { heading: fully deletes }
    correction: 4.x did not abandon the connection but removed the peering. `deletion_policy` came in 5.12.0.
