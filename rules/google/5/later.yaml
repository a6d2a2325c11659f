# What later 5.x releases break. Whoever goes from 4.x to 5.45 meets these too, and the guide has none of them.
rules:
  - name: run-location
    title: 'Cloud Run: `location` is required'
    kind: required
    since: '5.4.0'
    resource: [google_cloud_run_v2_service, google_cloud_run_v2_job]
    path: location
    validFrom: any
    message: '`location` is required from provider 5.4.'
    remedy: Set the region that it runs in.
    guide: omitted

  - name: run-liveness-tcp-port
    title: 'Cloud Run: a TCP liveness probe needs a `port`'
    kind: required
    since: '5.13.0'
    resource: google_cloud_run_v2_service
    path: template.containers.liveness_probe.tcp_socket.port
    blank: 8080
    validFrom: any
    message: '`liveness_probe.tcp_socket` needs a `port` from provider 5.13.'
    remedy: Set the port that the container listens on.
    guide: omitted

  - name: '{{slug}}'
    title: '{{product}}: only one `{{block}}` block is allowed'
    kind: too-many-blocks
    message: Provider {{release}} allows only one `{{block}}` block here.
    remedy: Keep the one that is in effect.
    guide: omitted
    path: '{{parent}}.{{block}}'
    since: '{{release}}.0'
    rows:
      - resource: google_cloud_run_v2_service
        with: { slug: run-ports, product: Cloud Run, parent: template.containers, block: ports, release: '5.22' }
      - resource: google_container_cluster
        with:
          slug: gke-observability-blocks
          product: GKE
          parent: monitoring_config
          block: advanced_datapath_observability_config
          release: '5.17'

  - name: eventarc-function
    title: 'Eventarc: `destination.cloud_function` can no longer be set'
    kind: output-only
    since: '5.14.0'
    resource: google_eventarc_trigger
    path: destination.cloud_function
    safety: none
    validFrom: any
    message: '`destination.cloud_function` can no longer be set from provider 5.14.'
    remedy: Choose another destination, or give the function an `event_trigger`.
    guide: omitted

  - name: '{{slug}}-sensitive'
    title: 'Cloud SQL: `{{field}}` is now sensitive'
    kind: now-sensitive
    impact: silent
    since: '5.12.0'
    path: '{{field}}'
    message: '`{{field}}` is sensitive from provider 5.12, so a root module cannot plan with this output unmarked.'
    remedy: Marks the output as sensitive, which hides it from plans and from plain `terraform output`.
    guide: omitted
    rows:
      - resource: [google_sql_database_instance, google_sql_ssl_cert]
        with: { slug: sql-server-ca, field: server_ca_cert }
      - { resource: google_sql_ssl_cert, with: { slug: sql-client-cert, field: cert } }

  - name: perimeter-policy-timeout
    title: 'VPC Service Controls: perimeter policies have no `update` timeout'
    kind: removed
    since: '5.22.0'
    resource:
      - google_access_context_manager_service_perimeter_egress_policy
      - google_access_context_manager_service_perimeter_ingress_policy
    path: timeouts.update
    safety: safe
    validFrom: '5.22.0'
    message: '`timeouts.update` was removed in provider 5.22, where a policy is replaced and never updated.'
    remedy: Removes the argument.
    guide: omitted

  - name: kms-{{slug}}-certs
    title: 'Cloud KMS: `{{field}}` is now a list'
    kind: read-changed
    since: '5.20.0'
    resource: google_kms_crypto_key_version
    path: attestation.cert_chains.{{field}}
    interpolated: true
    message: '`{{field}}` is a list from provider 5.20, so it cannot be part of a string.'
    remedy: Index it, or `join` it.
    proof: From the schemas. The value is unknown to `terraform validate`, so only a plan shows the error.
    guide: omitted
    rows:
      - with: { slug: cavium, field: cavium_certs }
      - with: { slug: card, field: google_card_certs }
      - with: { slug: partition, field: google_partition_certs }

  - name: scratch-disk-argument
    title: 'Instances from templates: `scratch_disk` objects need `device_name`'
    kind: argument-became-block
    since: '5.1.0'
    resource: google_compute_instance_from_template
    path: scratch_disk
    members: [interface]
    optional: [size, device_name]
    lacking: device_name
    validFrom: '5.1.0'
    safety: safe
    message: From provider 5.1, each object in `scratch_disk = [...]` must also have `device_name`.
    remedy: Writes blocks, which need no such member. Provider 6.0 accepts nothing else.
    guide: omitted

  - name: bucket-soft-delete
    title: 'Cloud Storage: early 5.x releases lack `soft_delete_policy`'
    kind: present
    until: '5.22.0'
    resource: google_storage_bucket
    path: soft_delete_policy
    message: '`soft_delete_policy` is in provider 4.85 but not in 5.0.'
    remedy: Upgrade straight to 5.22.0 or later.
    guide: omitted
    proof: From the changelog. Terraform validated the failure on 5.0.0, but not the input on 4.85.0.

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
      - with: { slug: posture-policy-sets, product: Security postures, path: policy_sets, release: '5.18' }
        resource: google_securityposture_posture
        block: true
      - with: { slug: posture-policies, product: Security postures, path: policy_sets.policies, release: '5.18' }
        resource: google_securityposture_posture
        block: true
      - with: { slug: endpoint-billing-project, product: Firewall endpoints, path: billing_project_id, release: '5.22' }
        resource: google_network_security_firewall_endpoint
        until: '7.32.0'
      - with: { slug: android-package, product: Firebase, path: package_name, release: '5.22' }
        resource: google_firebase_android_app
        proof: From the provider's source. Terraform has not validated it, because that needs `google-beta`.

  - name: posture-{{slug}}-expr
    title: 'Security postures: `expr` in a rule of a {{slug}} constraint became `condition`'
    kind: renamed
    since: '5.17.0'
    resource: google_securityposture_posture
    path: policy_sets.policies.constraint.{{block}}.policy_rules.expr
    to: condition
    risk: the API may have ignored the old name, and then applies the condition
    message: '`expr` was renamed to `condition` in provider 5.17.'
    remedy: Renames the block.
    guide: omitted
    rows:
      - with: { slug: canned, block: org_policy_constraint }
      - with: { slug: custom, block: org_policy_constraint_custom }

  - name: '{{slug}}'
    title: '{{product}}: `{{path}}` was removed'
    kind: removed
    since: '{{release}}'
    path: '{{path}}'
    safety: none
    message: '`{{path}}` was removed in provider {{release}}, the release after the one that added it.'
    guide: omitted
    rows:
      - with: { slug: vmware-preferred-zone, product: VMware Engine, path: preferred_zone, release: '5.26.0' }
        resource: google_vmwareengine_private_cloud
        remedy: Set `preferred_location` in `management_cluster.stretched_cluster_config`.
      - with: { slug: vmware-secondary-zone, product: VMware Engine, path: secondary_zone, release: '5.26.0' }
        resource: google_vmwareengine_private_cloud
        remedy: Set `secondary_location` in `management_cluster.stretched_cluster_config`.
      - with: { slug: subnetwork-internal-range, product: Subnetworks, path: reserved_internal_range, release: '5.29.1' }
        resource: google_compute_subnetwork
        until: '6.0.0'
        remedy: &reserved-range Set `ip_cidr_range`, or go on to 6.0.
      - with: { slug: secondary-internal-range, product: Subnetworks, path: secondary_ip_range.reserved_internal_range, release: '5.29.1' }
        resource: google_compute_subnetwork
        until: '6.0.0'
        remedy: *reserved-range

  - name: '{{slug}}-conflict'
    title: '{{product}}: `{{own}}` conflicts with `{{other}}`'
    kind: conflict
    since: '{{release}}.0'
    against: '{{other}}'
    safety: none
    message: Provider {{release}} rejects `{{own}}` beside `{{other}}`, even if it is `false`.
    remedy: Keep the one that is in effect.
    guide: omitted
    rows:
      - with: { slug: dlp-timespan, product: DLP, own: enable_auto_population_of_timespan_config, other: start_time, release: '5.9' }
        resource: google_data_loss_prevention_job_trigger
        path: inspect_job.storage_config.timespan_config.{{own}}
      - with: { slug: integrations-key, product: Application Integration, own: provision_gmek, other: cloud_kms_config, release: '5.28' }
        resource: google_integrations_client
        path: '{{own}}'
        until: '6.0.0'

  - name: bucket-label-key
    title: 'Cloud Storage: the key of a label must be plain ASCII'
    kind: map-entry
    since: '5.25.0'
    resource: google_storage_bucket
    path: labels
    pattern: ^[a-z0-9_-]{1,63}$
    message: From provider 5.25, the key of a bucket's label must be up to 63 of `a` to `z`, digits, `_` and `-`.
    remedy: Rename the label.
    guide: omitted

  - name: bucket-google-name
    title: "Cloud Storage: a bucket's name cannot look like Google's"
    kind: value-restricted
    since: '5.26.0'
    until: '6.47.0'
    resource: google_storage_bucket
    path: name
    pattern: ^(?!goog|.*g[o0]{2}gle)
    message: Provider 5.26 rejects a `name` that starts with `goog` or holds `google`, even for a bucket that exists.
    remedy: Upgrade straight to 6.47.0 or later. Another name replaces the bucket.
    guide: omitted

  - name: run-{{slug}}-timeout
    title: "Cloud Run: a {{slug}}'s `timeout` must be in seconds"
    kind: value-restricted
    since: '5.32.0'
    resource: google_cloud_run_v2_{{slug}}
    pattern: ^[0-9]+(\.[0-9]{1,9})?s$
    message: From provider 5.32, `timeout` must be a number of seconds such as `300s`, and cannot be empty.
    remedy: Write it in seconds, or leave it out.
    guide: omitted
    rows:
      - { with: { slug: service }, path: template.timeout }
      - { with: { slug: job }, path: template.template.timeout }
