rules:
  - kind: type-removed
    safety: none
    message: '`{type}` was removed in provider 8.0.'
    details: &in-state Provider 8.0 cannot read such an object in state either, so take it out of state before the first plan.
    rollout: &forget
      - when: before
        title: Take resources of the removed types out of state
        text: The new provider cannot read them. Taking one out of state leaves it in Google Cloud.
    rows:
      - name: iap-oauth
        title: 'IAP: brands and OAuth clients were removed'
        resource: [google_iap_brand, google_iap_client]
        remedy: >-
          Manage them in the Google Cloud console, and pass a client's id and secret in as variables. Or leave both out of
          the `iap` block, which then uses a client that Google manages.
        guide: { heading: google_iap_brand }
      - name: ml-engine-model
        title: 'ML Engine: `google_ml_engine_model` was removed'
        resource: google_ml_engine_model
        remedy: Serve the model from a `google_vertex_ai_endpoint`.
        guide: { heading: google_ml_engine_model }
      - name: notebooks-environment
        title: 'Notebooks: environments were removed'
        resource: google_notebooks_environment
        remedy: Set the image and the startup script on each `google_workbench_instance`.
        guide: { heading: google_notebooks_environment }
      - name: notebooks-instance
        title: 'Notebooks: instances were removed'
        resource:
          - google_notebooks_instance
          - google_notebooks_instance_iam_binding
          - google_notebooks_instance_iam_member
          - google_notebooks_instance_iam_policy
        data: google_notebooks_instance_iam_policy
        remedy: &workbench Move the notebooks to a `google_workbench_instance`, which has IAM resources of its own.
        guide: { heading: google_notebooks_instance }
        correction: The data source `google_notebooks_instance_iam_policy` went too.
      - name: notebooks-runtime
        title: 'Notebooks: runtimes were removed'
        resource:
          - google_notebooks_runtime
          - google_notebooks_runtime_iam_binding
          - google_notebooks_runtime_iam_member
          - google_notebooks_runtime_iam_policy
        data: google_notebooks_runtime_iam_policy
        remedy: *workbench
        guide: { heading: google_notebooks_runtime }
        correction: The data source `google_notebooks_runtime_iam_policy` went too.
      - name: vertex-schedule
        title: 'Vertex AI: `google_vertex_ai_schedule` was removed'
        resource: google_vertex_ai_schedule
        remedy: Declare a `google_colab_schedule`, which manages the same object, and import into it.
        guide: { heading: google_vertex_ai_schedule }
        proof: From the provider's source. Terraform has not validated it, because the type came in 7.38.

  - name: beyondcorp-app-{{thing}}
    title: 'BeyondCorp: app {{thing}}s were removed'
    kind: type-removed
    resource: google_beyondcorp_app_{{thing}}
    safety: none
    message: '`{type}` was removed in provider 8.0.'
    details: *in-state
    rollout: *forget
    remedy: Move to `google_beyondcorp_security_gateway` and `google_beyondcorp_security_gateway_application`.
    guide: { heading: 'Resource: google_beyondcorp_app_{{thing}}' }
    rows:
      - with: { thing: connection }
      - with: { thing: connector }
      - with: { thing: gateway }

  - name: '{{slug}}-lookup'
    title: '{{product}}: the data source for {{things}} was removed'
    kind: type-removed
    data: '{{source}}'
    message: The data source `{type}` was removed in provider 8.0.
    remedy: Removes the block once nothing refers to it. Pass in what it looked up as variables.
    guide: { heading: 'Datasource: {{source}}' }
    rows:
      - with: { slug: beyondcorp-connection, product: BeyondCorp, things: app connections, source: google_beyondcorp_app_connection }
      - with: { slug: beyondcorp-connector, product: BeyondCorp, things: app connectors, source: google_beyondcorp_app_connector }
      - with: { slug: beyondcorp-gateway, product: BeyondCorp, things: app gateways, source: google_beyondcorp_app_gateway }
      - with: { slug: iap-client, product: IAP, things: OAuth clients, source: google_iap_client }

  - name: '{{slug}}-endpoint'
    title: 'Provider block: `{{service}}_custom_endpoint` was removed'
    kind: removed
    provider: true
    path: '{{service}}_custom_endpoint'
    safety: safe
    message: '`{{service}}_custom_endpoint` was removed in provider 8.0.'
    remedy: Removes it. The resources that used it are gone.
    guide: omitted
    notJudged:
      reason: The fix waits for 8.0, and the tests have no build of that to plan with.
      source: '`google/provider` and `google/services` on the branch `release-8.0.0` of terraform-provider-google.'
    rows:
      - with: { slug: ml-engine, service: ml_engine }
      - with: { slug: notebooks, service: notebooks }

  - name: backup-{{slug}}-resource-type
    title: 'Backup and DR: a list of {{things}} takes no `resource_type`'
    kind: removed
    path: resource_type
    safety: safe
    validFrom: '7.12.0'
    message: '`resource_type` was removed in provider 8.0.'
    remedy: Removes it. To keep only one type, filter the result with a `for` expression.
    correction: It has had no effect since 7.12, so the result stays the same.
    rows:
      - with: { slug: associations, things: plan associations }
        data: google_backup_dr_backup_plan_associations
        guide: { heading: [google_backup_dr_backup_plan_associations, resource_type] }
      - with: { slug: references, things: data source references }
        data: google_backup_dr_data_source_references
        guide: { heading: [google_backup_dr_data_source_references, resource_type] }

  - name: worker-pool-audiences
    title: 'Cloud Run worker pools: `custom_audiences` was removed'
    kind: removed
    resource: google_cloud_run_v2_worker_pool
    data: google_cloud_run_v2_worker_pool
    path: custom_audiences
    safety: safe
    validFrom: any
    message: '`custom_audiences` was removed in provider 8.0.'
    remedy: Removes it. Cloud Run ignores it.
    guide: { heading: custom_audiences }

  - name: worker-pool-{{probe}}-header-port
    title: "Cloud Run worker pools: a {{probe}} probe's header has no `port`"
    kind: removed
    resource: google_cloud_run_v2_worker_pool
    data: google_cloud_run_v2_worker_pool
    path: template.containers.{{probe}}_probe.http_get.http_headers.port
    safety: safe
    validFrom: '7.37.0'
    message: The `port` of `http_headers` was removed in provider 8.0.
    remedy: Removes it. The API never had it, and the probe's own port is in `http_get`.
    guide: { heading: http_headers.port }
    notJudged:
      reason: The argument is required before 7.37, and the tests have no later build to plan with.
      source: '`resource_cloud_run_v2_worker_pool.go` on the branch `release-7.46.0` of terraform-provider-google.'
    rows:
      - with: { probe: liveness }
      - with: { probe: startup }

  - name: integrations-service-account
    title: 'Application Integration: `run_as_service_account` was removed'
    kind: removed
    resource: google_integrations_client
    path: run_as_service_account
    onlyWithBump: true
    validFrom: any
    risk: a client that is created again gets a default service account
    message: '`run_as_service_account` was removed in provider 8.0.'
    details: Make this edit together with the upgrade. On 7.x it would replace the client.
    remedy: Removes it.
    guide: { heading: run_as_service_account }

  - name: netapp-scale-tier
    title: 'NetApp: `scale_tier` was removed'
    kind: removed
    resource: google_netapp_storage_pool
    sources: [hashicorp/google-beta]
    path: scale_tier
    validFrom: any
    risk: a pool that is created again gets the default scale unless `scale_type` is set
    message: '`scale_tier` was removed in provider 8.0.'
    remedy: Removes it. Set `scale_type` to what the pool has now, because any other value replaces the pool.
    guide: { heading: scale_tier }
    correction: Only `google-beta` had it.
    proof: From the provider's source. Terraform has not validated it, because that needs `google-beta`.

  - name: reservation-block-count
    title: 'Reservations: the top-level `reservation_block_count` was removed'
    kind: removed
    resource: google_compute_reservation
    data: google_compute_reservation
    path: reservation_block_count
    safety: none
    message: The top-level `reservation_block_count` was removed in provider 8.0.
    remedy: The API never filled it in. Read the field of that name in `resource_status[0]`.
    guide: { heading: reservation_block_count }
    correction: The data source lost it too.

  - name: attachment-group-attachment
    title: "Interconnect attachment groups: a zone's `attachment` became `attachments`"
    kind: renamed
    resource: google_compute_interconnect_attachment_group
    path: logical_structure.regions.metros.facilities.zones.attachment
    to: attachments
    validFrom: '7.17.0'
    message: A zone's `attachment` was removed in provider 8.0.
    remedy: Reads `attachments` instead. That lists the attachments, where the old attribute was always empty.
    guide: { heading: zones.attachment }

  - name: dlp-data-catalog
    title: 'Sensitive Data Protection: findings cannot go to Data Catalog'
    kind: renamed
    resource: google_data_loss_prevention_job_trigger
    path: inspect_job.actions.publish_findings_to_cloud_data_catalog
    to: publish_findings_to_dataplex_catalog
    validFrom: '7.8.0'
    risk: findings then go to Dataplex instead of Data Catalog
    message: '`publish_findings_to_cloud_data_catalog` was removed in provider 8.0.'
    remedy: Publishes to Dataplex instead.
    guide: { heading: publish_findings_to_cloud_data_catalog }
    correction: The `actions` block is under `inspect_job`.
