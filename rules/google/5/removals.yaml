rules:
  - kind: type-removed
    safety: review
    message: '`{type}` was removed in provider 5.0, with its product.'
    details: Provider 5.0 cannot read such an object in state either, so take it out of state before the first plan.
    rollout:
      - when: before
        title: Take resources of the removed types out of state
        text: The new provider cannot read them. Taking one out of state leaves it in Google Cloud.
    remedy: Removes the block once nothing refers to it. There is no replacement.
    rows:
      - name: gameservices
        title: 'Game Servers: all resources were removed'
        resource:
          - google_game_services_game_server_cluster
          - google_game_services_game_server_config
          - google_game_services_game_server_deployment
          - google_game_services_game_server_deployment_rollout
          - google_game_services_realm
        data: google_game_services_game_server_deployment_rollout
        guide: { heading: gameservices }
        correction: The data source `google_game_services_game_server_deployment_rollout` went too.
      - name: cloudiot
        title: 'Cloud IoT: all resources were removed'
        resource:
          - google_cloudiot_device
          - google_cloudiot_registry
          - google_cloudiot_registry_iam_binding
          - google_cloudiot_registry_iam_member
          - google_cloudiot_registry_iam_policy
        data: google_cloudiot_registry_iam_policy
        guide: { heading: cloudiot }

  - name: firebase-location
    title: 'Firebase: `google_firebase_project_location` was removed'
    kind: ./firebase-location.ts
    message: '`google_firebase_project_location` was removed in provider 5.0.'
    details: It created an App Engine application, a default bucket and a Firestore database without showing them.
    remedy: >-
      Replaces the block with those three resources. Delete the ones that you do not use, then run the printed commands
      to take the old address out of state and to import the others.
    rollout:
      - when: with
        title: Replace `google_firebase_project_location` in state
        text: Take it out, and import what it created. Otherwise Terraform tries to create those resources again.
    guide: { heading: [google_firebase_project_location, Upgrade instructions] }
    correction: &beta-only The resource is in `google-beta` only.
    proof: &unproven From the provider's source. Terraform has not validated it, because that needs `google-beta`.

  - name: secret-automatic
    title: 'Secret Manager: `automatic` became an `auto` block'
    kind: flag-became-block
    resource: google_secret_manager_secret
    data: google_secret_manager_secret
    path: replication.automatic
    to: auto
    validFrom: '4.84.0'
    safety: safe
    message: '`replication.automatic` was removed in provider 5.0.'
    details: Provider 4.83.0 accepts `auto` too, but destroys and recreates the secret to make the swap. 4.84.0 keeps it.
    remedy: Writes an `auto` block, or a dynamic one if the value is an expression.
    guide: { heading: replication.automatic }

  - name: gke-binauthz
    title: 'GKE: `enable_binary_authorization` became a block'
    kind: moved
    resource: google_container_cluster
    data: google_container_cluster
    path: enable_binary_authorization
    to: binary_authorization.evaluation_mode
    values:
      - { old: true, new: PROJECT_SINGLETON_POLICY_ENFORCE, onlyWithBump: true }
      - { old: false, new: DISABLED }
      - { old: null, new: DISABLED }
    safety: safe
    reviewIf: [path: binary_authorization]
    risk: the `binary_authorization` block may say otherwise
    validFrom: '4.31.0'
    message: '`enable_binary_authorization` was removed in provider 5.0.'
    details: >-
      Where it may be `true`, make this edit together with the upgrade. Provider 4.x would switch enforcement off in one
      update of the cluster, and on again in a second.
    remedy: Writes the matching `binary_authorization.evaluation_mode`.
    guide: { heading: enable_binary_authorization }

  - name: '{{slug}}-taint-argument'
    title: 'GKE: `taint` of a {{owner}} must be written as blocks'
    kind: argument-became-block
    members: [key, value, effect]
    empty: { safety: safe, validFrom: '5.0.0' }
    safety: safe
    validFrom: any
    message: Provider 5.0 accepts `taint` only as blocks, not as an argument.
    details: >-
      Even `taint = []` fails. On 4.x, no block at all means "leave the taints as they are", so the fix for a list that may
      be empty waits for the upgrade.
    remedy: Writes a block for each taint, or a dynamic block for an expression.
    guide: omitted
    rows:
      - { with: { slug: pool, owner: node pool }, resource: google_container_node_pool, path: node_config.taint }
      - { with: { slug: cluster, owner: cluster }, resource: google_container_cluster, path: node_config.taint }
      - { with: { slug: cluster-pool, owner: cluster's own pool }, resource: google_container_cluster, path: node_pool.node_config.taint }

  - name: node-group-size
    title: 'Sole-tenant node groups: `size` became `initial_size`'
    kind: output-only
    resource: google_compute_node_group
    path: size
    to: initial_size
    safety: safe
    onlyWithBump: true
    reviewIf: [{ path: size, varies: true }]
    risk: a new value no longer resizes the group
    validFrom: any
    message: '`size` can no longer be set in provider 5.0, only read.'
    details: Make this edit together with the upgrade. On 4.x, a new `initial_size` replaces the group.
    remedy: Renames it to `initial_size`.
    guide: { heading: [google_compute_node_group, output only] }

  - name: run-job-{{slug}}-probe
    title: 'Cloud Run jobs: `{{slug}}_probe` was removed'
    kind: removed
    resource: google_cloud_run_v2_job
    path: template.template.containers.{{slug}}_probe
    validFrom: '5.0.0'
    message: '`{{slug}}_probe` was removed from Cloud Run jobs in provider 5.0.'
    remedy: Removes the block, which the provider describes as not supported by the API.
    guide: { heading: [google_cloud_run_v2_job, startup_probe] }
    correction: The blocks are under `template.template.containers`.
    rows:
      - { with: { slug: liveness }, safety: safe }
      - with: { slug: startup }
        until: '6.39.0'
        risk: the job loses a probe that provider 6.39 supports again

  - name: run-liveness-tcp
    title: 'Cloud Run: TCP liveness probes were removed'
    kind: removed
    resource: google_cloud_run_v2_service
    path: template.containers.liveness_probe.tcp_socket
    safety: none
    until: '5.13.0'
    validFrom: any
    message: '`liveness_probe.tcp_socket` was removed in provider 5.0.'
    remedy: Upgrade to 5.13.0 or later, probe with `http_get` or `grpc`, or drop the probe.
    guide: { heading: liveness_probe.tcp_socket }
    correction: The block is under `template.containers`, and it came back in 5.13.0.

  - name: release-update-timeout
    title: 'Firebase Rules: releases have no `update` timeout'
    kind: removed
    resource: google_firebaserules_release
    path: timeouts.update
    safety: safe
    validFrom: '5.0.0'
    message: '`timeouts.update` was removed in provider 5.0, where a release is replaced and never updated.'
    remedy: Removes the argument.
    guide: omitted

  - name: datascan-{{slug}}-result
    title: 'Dataplex: `data_{{slug}}_result` was removed'
    kind: removed
    resource: google_dataplex_datascan
    path: data_{{slug}}_result
    validFrom: any
    message: '`data_{{slug}}_result` was removed in provider 5.0.'
    remedy: Nothing replaces it. Read scan results from the Dataplex API.
    guide: { heading: dataQualityResult }
    correction: In Terraform the names are `data_quality_result` and `data_profile_result`.
    rows: [with: { slug: quality }, with: { slug: profile }]

  - name: cert-config-values
    title: 'Private CA: `config_values` was removed'
    kind: removed
    resource: google_privateca_certificate
    path: certificate_description.config_values
    validFrom: any
    message: '`certificate_description.config_values` was removed in provider 5.0.'
    remedy: Read `x509_description` beside it. That has no `key_usage_options` or `obect_id` level, so shorten the path.
    guide: { heading: config_values }
    correction: Both fields are under `certificate_description`.

  - name: cert-pem-certificates
    title: 'Private CA: `pem_certificates` became `pem_certificate_chain`'
    kind: renamed
    resource: google_privateca_certificate
    path: pem_certificates
    to: pem_certificate_chain
    risk: the old attribute was always empty, and this one holds the chain
    validFrom: '4.20.0'
    message: '`pem_certificates` was removed in provider 5.0.'
    details: The provider filled it from a field that the API does not have.
    remedy: Reads `pem_certificate_chain`, its successor.
    guide: { heading: pem_certificates }

  - name: bare-metal-delete
    title: 'GKE on bare metal: destroying an admin cluster leaves it running'
    kind: present
    impact: note
    resource: google_gkeonprem_bare_metal_admin_cluster
    message: From provider 5.0, destroying this cluster only takes it out of state.
    remedy: Delete the cluster by hand when the time comes.
    guide: { heading: google_gkeonprem_bare_metal_admin_cluster }
    correction: The resource is in `google-beta` only until 5.3.0.
    proof: *unproven

  - name: dataflow-flex-parameters
    title: 'Dataflow: an option is set both as an argument and as a parameter'
    kind: ./dataflow-flex-parameters.ts
    impact: note
    message: This option is also set on the resource, and provider 5.0 sends it only once.
    remedy: Keep one of the two.
    guide: { heading: google_dataflow_flex_template_job }
    correction: *beta-only
    proof: *unproven

  - name: rules-release-trigger
    title: 'Firebase Rules: `replace_triggered_by` is no longer needed'
    kind: ./rules-release-trigger.ts
    impact: note
    message: Provider 5.0 replaces a release when its ruleset changes, so this trigger is no longer needed.
    remedy: Nothing. You may remove the entry after the upgrade.
    guide: { heading: ruleset_name }
