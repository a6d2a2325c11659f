rules:
  - kind: type-removed
    safety: none
    message: '`{type}` was removed in provider 6.0.'
    details: Provider 6.0 cannot read such an object in state either, so take it out of state before the first plan.
    rollout:
      - when: before
        title: Take resources of the removed types out of state
        text: The new provider cannot read them. Taking one out of state leaves it in Google Cloud.
    rows:
      - name: datastore-index
        title: 'Datastore: `google_datastore_index` was removed'
        resource: google_datastore_index
        remedy: Declare a `google_firestore_index` with `api_scope = "DATASTORE_MODE_API"`, and import the index into it.
        guide: { heading: google_datastore_index }
      - name: identity-default-config
        title: 'Identity Platform: the project default config was removed'
        resource: google_identity_platform_project_default_config
        remedy: Move its `sign_in` block to `google_identity_platform_config`.
        guide: { heading: google_identity_platform_project_default_config }
        correction: The successor is `google_identity_platform_config`. No type has the name that the guide gives.

  - name: datastore-endpoint
    title: 'Provider block: `datastore_custom_endpoint` was removed'
    kind: removed
    provider: true
    path: datastore_custom_endpoint
    safety: safe
    validFrom: '6.0.0'
    message: '`datastore_custom_endpoint` was removed in provider 6.0.'
    remedy: Removes the argument. No resource is left that would use it.
    guide: omitted

  - name: alloydb-network
    title: 'AlloyDB: `network` moved into `network_config`'
    kind: moved
    resource: google_alloydb_cluster
    path: network
    to: network_config.network
    safety: safe
    validFrom: '4.84.0'
    message: '`network` moved to `network_config.network` in provider 6.0.'
    remedy: Moves the value, and redirects what reads it.
    guide: { heading: [google_alloydb_cluster, network] }

  - name: reservation-auxiliary
    title: 'BigQuery: `multi_region_auxiliary` was removed'
    kind: removed
    resource: google_bigquery_reservation
    path: multi_region_auxiliary
    safety: safe
    validFrom: '6.0.0'
    message: '`multi_region_auxiliary` was removed in provider 6.0.'
    remedy: Removes the argument, which the API no longer acts on.
    guide: { heading: multi_region_auxiliary }

  - name: table-tags-on-deletion
    title: 'BigQuery: `allow_resource_tags_on_deletion` was removed'
    kind: removed
    resource: google_bigquery_table
    path: allow_resource_tags_on_deletion
    harmless: [true]
    risk: tags no longer keep the table from being deleted
    validFrom: '6.0.0'
    message: '`allow_resource_tags_on_deletion` was removed in provider 6.0.'
    details: Tags no longer stand in the way of deleting a table. `deletion_protection` still does.
    remedy: Removes the argument.
    guide: { heading: allow_resource_tags_on_deletion }

  - name: gke-relay-mode
    title: 'GKE: `relay_mode` became `enable_relay`'
    kind: moved
    resource: google_container_cluster
    data: google_container_cluster
    path: monitoring_config.advanced_datapath_observability_config.relay_mode
    to: monitoring_config.advanced_datapath_observability_config.enable_relay
    values:
      - { old: DISABLED, new: false }
      - { old: INTERNAL_VPC_LB, new: true, safety: review }
      - { old: EXTERNAL_LB, new: true, safety: review }
    safety: safe
    risk: a relay that is switched on loses its load balancer
    validFrom: '5.17.0'
    message: '`relay_mode` was removed in provider 6.0.'
    details: '`enable_relay` runs the relay without a load balancer. If you reached it through one, create your own.'
    remedy: Writes the matching `enable_relay`.
    guide: { heading: relay_mode }

  - name: integrations-samples
    title: 'Application Integration: `create_sample_workflows` was renamed'
    kind: renamed
    resource: google_integrations_client
    path: create_sample_workflows
    to: create_sample_integrations
    risk: the client may be replaced
    validFrom: '5.28.0'
    message: '`create_sample_workflows` was removed in provider 6.0.'
    remedy: Renames it to `create_sample_integrations`. Check that the plan does not replace the client.
    guide: { heading: create_sample_workflows }

  - name: integrations-gmek
    title: 'Application Integration: `provision_gmek` was removed'
    kind: removed
    resource: google_integrations_client
    path: provision_gmek
    safety: safe
    validFrom: '6.0.0'
    message: '`provision_gmek` was removed in provider 6.0.'
    remedy: Removes the argument.
    guide: { heading: provision_gmek }
    correction: Nothing replaces `provision_gmek`. A client without `cloud_kms_config` gets a Google-managed key.

  - name: project-skip-delete
    title: 'Resource Manager: `skip_delete` became `deletion_policy`'
    kind: moved
    resource: google_project
    data: google_project
    path: skip_delete
    to: deletion_policy
    values:
      - { old: true, new: ABANDON }
      - { old: false, new: null }
      - { old: null, new: null, onlyWithBump: true }
    safety: safe
    validFrom: '5.41.0'
    message: '`skip_delete` was removed in provider 6.0.'
    details: >-
      The fix for an expression waits for the upgrade. On 5.x, a value that went from `true` to null kept the project,
      whereas a null `deletion_policy` deletes it.
    remedy: '`true` becomes `deletion_policy = "ABANDON"`. `false` is removed, which leaves the policy for you to choose.'
    guide: { heading: skip_delete }

  - kind: moved
    since: '6.0.1'
    resource: google_sql_database_instance
    path: settings.ip_configuration.require_ssl
    to: settings.ip_configuration.ssl_mode
    safety: safe
    superseded: safe
    risk: where it is `false`, a stricter mode that was set outside Terraform is undone
    validFrom: '6.0.0'
    message: '`require_ssl` was removed in provider 6.0.1.'
    details: >-
      Make this edit together with the upgrade. Without the argument, 5.x still sends `false` for it, which contradicts an
      `ssl_mode` that requires SSL.
    remedy: >-
      Writes the matching `ssl_mode`, or makes it the fallback of one that may be null. `false` is removed, so that the
      instance keeps the mode that it has.
    guide: { heading: require_ssl }
    rows:
      - name: sql-require-ssl
        title: 'Cloud SQL: `require_ssl` became `ssl_mode`'
        data: google_sql_database_instance
        except: &sql-server [{ path: /database_version, startsWith: SQLSERVER }]
        values:
          - { old: true, new: TRUSTED_CLIENT_CERTIFICATE_REQUIRED }
          - &not-required { old: false, new: ALLOW_UNENCRYPTED_AND_ENCRYPTED, safety: review, implied: true }
      - name: sql-server-require-ssl
        title: 'Cloud SQL for SQL Server: `require_ssl` became `ssl_mode`'
        when: *sql-server
        reads: false
        values: [{ old: true, new: ENCRYPTED_ONLY }, *not-required]

  - name: sql-instances-require-ssl
    title: 'Cloud SQL: `require_ssl` of listed instances was removed'
    kind: removed
    since: '6.0.1'
    data: google_sql_database_instances
    path: instances.settings.ip_configuration.require_ssl
    validFrom: any
    message: '`require_ssl` was removed in provider 6.0.1.'
    remedy: Read `ssl_mode`.
    guide: omitted

  - name: bucket-no-age
    title: 'Cloud Storage: `no_age` became `send_age_if_zero`'
    kind: moved
    resource: google_storage_bucket
    data: google_storage_bucket
    path: lifecycle_rule.condition.no_age
    to: lifecycle_rule.condition.send_age_if_zero
    values: [{ old: true, new: false }, { old: false, new: true }, { old: null, new: true }]
    safety: safe
    reviewIf: [path: age]
    risk: an `age` that it cancelled now counts
    validFrom: '5.43.0'
    message: '`no_age` was removed in provider 6.0.'
    details: '`no_age = true` also cancelled an `age` in the same condition. That `age` now counts.'
    remedy: Writes `send_age_if_zero` with the opposite value.
    guide: { heading: no_age }

  - name: certificate-id
    title: 'Managed SSL certificates: `certificate_id` can no longer be set'
    kind: output-only
    resource: google_compute_managed_ssl_certificate
    path: certificate_id
    safety: safe
    validFrom: any
    message: '`certificate_id` can no longer be set in provider 6.0, only read.'
    remedy: Removes the argument, which was never sent.
    guide: omitted

  - name: attached-disk-key-sensitive
    title: 'Instances from templates: `disk_encryption_key_raw` is now sensitive'
    kind: now-sensitive
    impact: silent
    resource: [google_compute_instance_from_template, google_compute_instance_from_machine_image]
    path: attached_disk.disk_encryption_key_raw
    message: '`disk_encryption_key_raw` is sensitive from provider 6.0, so a root module cannot plan with this output unmarked.'
    remedy: Marks the output as sensitive.
    guide: omitted

  - name: run-{{slug}}-env-set
    title: 'Cloud Run: `env` of a {{slug}} is now a set'
    kind: list-became-set
    resource: google_cloud_run_v2_{{slug}}
    data: google_cloud_run_v2_{{slug}}
    key: name
    message: '`env` is a set from provider 6.0, so it cannot be indexed.'
    remedy: Select the variable by its name with a `for` expression.
    guide: { heading: ['google_cloud_run_v2_{{slug}}', containers.env] }
    correction: A hash does not work as an index, because Terraform cannot index a set.
    rows:
      - { with: { slug: service }, path: template.containers.env }
      - { with: { slug: job }, path: template.template.containers.env }
