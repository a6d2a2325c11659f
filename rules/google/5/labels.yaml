rules:
  - name: label-empty-value
    title: 'Labels: one with an empty value is no longer sent'
    kind: map-entry
    impact: silent
    path: labels
    old: ''
    choices: [_, 'true']
    message: Provider 5.0 no longer sends a label whose value is empty.
    details: The label is missing from new resources, and whatever selects by it stops matching.
    remedy: Gives the label a value. Anything that compares it with the empty string must change too.
    guide: { heading: Labels Rework, keywords: [regression] }
    resource: &labelled
      - google_active_directory_domain
      - google_alloydb_backup
      - google_alloydb_cluster
      - google_alloydb_instance
      - google_artifact_registry_repository
      - google_assured_workloads_workload
      - google_beyondcorp_app_connection
      - google_beyondcorp_app_connector
      - google_beyondcorp_app_gateway
      - google_bigquery_dataset
      - google_bigquery_job
      - google_bigquery_table
      - google_bigtable_instance
      - google_certificate_manager_certificate
      - google_certificate_manager_certificate_issuance_config
      - google_certificate_manager_certificate_map
      - google_certificate_manager_certificate_map_entry
      - google_certificate_manager_dns_authorization
      - google_certificate_manager_trust_config
      - google_cloud_run_v2_job
      - google_cloud_run_v2_service
      - google_clouddeploy_delivery_pipeline
      - google_clouddeploy_target
      - google_cloudfunctions2_function
      - google_cloudfunctions_function
      - google_composer_environment
      - google_compute_disk
      - google_compute_external_vpn_gateway
      - google_compute_forwarding_rule
      - google_compute_global_forwarding_rule
      - google_compute_image
      - google_compute_instance
      - google_compute_instance_from_template
      - google_compute_instance_template
      - google_compute_region_disk
      - google_compute_region_instance_template
      - google_compute_snapshot
      - google_data_fusion_instance
      - google_database_migration_service_connection_profile
      - google_dataflow_job
      - google_dataplex_asset
      - google_dataplex_datascan
      - google_dataplex_lake
      - google_dataplex_task
      - google_dataplex_zone
      - google_dataproc_cluster
      - google_dataproc_job
      - google_dataproc_metastore_service
      - google_dataproc_workflow_template
      - google_datastream_connection_profile
      - google_datastream_private_connection
      - google_datastream_stream
      - google_dialogflow_cx_intent
      - google_dns_managed_zone
      - google_eventarc_trigger
      - google_filestore_backup
      - google_filestore_instance
      - google_filestore_snapshot
      - google_gke_backup_backup_plan
      - google_gke_backup_restore_plan
      - google_gke_hub_feature
      - google_gke_hub_membership
      - google_gke_hub_membership_binding
      - google_gke_hub_namespace
      - google_gke_hub_scope
      - google_gke_hub_scope_rbac_role_binding
      - google_healthcare_consent_store
      - google_healthcare_dicom_store
      - google_healthcare_fhir_store
      - google_healthcare_hl7_v2_store
      - google_kms_crypto_key
      - google_memcache_instance
      - google_ml_engine_model
      - google_network_connectivity_hub
      - google_network_connectivity_service_connection_policy
      - google_network_connectivity_spoke
      - google_network_management_connectivity_test
      - google_network_security_address_group
      - google_network_services_edge_cache_keyset
      - google_network_services_edge_cache_origin
      - google_network_services_edge_cache_service
      - google_network_services_gateway
      - google_notebooks_instance
      - google_privateca_ca_pool
      - google_privateca_certificate
      - google_privateca_certificate_authority
      - google_privateca_certificate_template
      - google_project
      - google_pubsub_subscription
      - google_pubsub_topic
      - google_recaptcha_enterprise_key
      - google_redis_instance
      - google_secret_manager_secret
      - google_spanner_instance
      - google_storage_bucket
      - google_tpu_node
      - google_vertex_ai_dataset
      - google_vertex_ai_endpoint
      - google_vertex_ai_featurestore
      - google_vertex_ai_featurestore_entitytype
      - google_vertex_ai_featurestore_entitytype_feature
      - google_vertex_ai_index
      - google_vertex_ai_index_endpoint
      - google_vertex_ai_tensorboard
      - google_workflows_workflow

  - name: metadata-label-empty-value
    title: 'Cloud Run: a label with an empty value is no longer sent'
    kind: map-entry
    impact: silent
    resource: &knative [google_cloud_run_service, google_cloud_run_domain_mapping]
    path: metadata.labels
    old: ''
    choices: [_, 'true']
    message: Provider 5.0 no longer sends a label whose value is empty.
    remedy: Gives the label a value. Anything that compares it with the empty string must change too.
    guide: { heading: Labels Rework, keywords: [regression] }

  - name: ignored-{{slug}}
    title: 'Labels: ignoring `{{field}}` can change what is sent'
    kind: ignored
    impact: note
    message: Ignoring `{{field}}` can change what provider 5.0 sends to the API.
    remedy: Removes the entry. To ignore your own keys, name `{{instead}}` instead.
    guide: { heading: 'Resource {{instead}}', keywords: [ignore_changes, unintuitively] }
    path: '{{field}}'
    rows:
      - { resource: *labelled, with: { slug: terraform-labels, field: terraform_labels, instead: labels } }
      - { resource: *labelled, with: { slug: effective-labels, field: effective_labels, instead: labels } }
      - resource: *knative
        with: { slug: metadata-terraform-labels, field: metadata.terraform_labels, instead: labels }
      - resource: *knative
        with: { slug: metadata-effective-labels, field: metadata.effective_labels, instead: labels }
      - resource: *knative
        with: { slug: metadata-effective-annotations, field: metadata.effective_annotations, instead: annotations }
      - with: { slug: effective-annotations, field: effective_annotations, instead: annotations }
        resource:
          - google_alloydb_backup
          - google_alloydb_cluster
          - google_alloydb_instance
          - google_cloud_run_v2_job
          - google_cloud_run_v2_service
          - google_cloudbuild_worker_pool
          - google_cloudbuildv2_connection
          - google_cloudbuildv2_repository
          - google_clouddeploy_delivery_pipeline
          - google_clouddeploy_target
          - google_container_attached_cluster
          - google_container_aws_cluster
          - google_container_aws_node_pool
          - google_container_azure_cluster
          - google_container_azure_node_pool
          - google_secret_manager_secret

  - title: 'Labels: on an immutable resource they fail the first apply'
    kind: present
    impact: silent
    until: '5.7.0'
    message: Labels on this immutable resource make the first apply on provider 5.0 to 5.5 fail.
    details: Provider 5.6 replaces the resource instead, unless it is an instance template.
    remedy: Upgrade straight to 5.7.0 or later, which fills in `terraform_labels` by itself.
    guide: { heading: Labels Rework, keywords: [immutable] }
    correction: The backfill that it announces shipped in 5.7.0, and labels update in place from 5.13.0.
    rows:
      - name: immutable-labels
        path: labels
        resource:
          - google_beyondcorp_app_gateway
          - google_bigquery_job
          - google_certificate_manager_certificate_issuance_config
          - google_compute_instance_template
          - google_compute_region_instance_template
          - google_dataproc_workflow_template
          - google_datastream_private_connection
          - google_ml_engine_model
      - name: immutable-metadata-labels
        title: 'Cloud Run: labels on a domain mapping fail the first apply'
        path: metadata.labels
        resource: google_cloud_run_domain_mapping

  - kind: known-after-apply
    impact: silent
    regression: true
    message: A label here may be unknown until the apply, which provider 5.0 then fails with an inconsistent final plan.
    remedy: Choose a later release.
    guide: omitted
    rows:
      - name: label-unknown
        title: 'Labels: one that is unknown in the plan fails the apply'
        resource: *labelled
        path: labels
        until: '5.22.0'
      - name: metadata-label-unknown
        title: 'Cloud Run: a label that is unknown in the plan fails the apply'
        resource: *knative
        path: metadata.labels
        until: '5.26.0'

  - name: '{{slug}}-system-label'
    title: 'Labels: a system label of `{{type}}` shows a diff'
    kind: map-entry
    impact: note
    path: labels
    message: Provider 5.0 drops this system label from state, so the first plan adds it again.
    remedy: Nothing. The diff is harmless.
    guide: { heading: Resource labels, keywords: ['{{type}}', one-time] }
    resource: '{{type}}'
    rows:
      - with: { slug: run, type: google_cloud_run_service }
        path: metadata.labels
        keys: [cloud.googleapis.com/location]
      - with: { slug: domain-mapping, type: google_cloud_run_domain_mapping }
        path: metadata.labels
        keys: [cloud.googleapis.com/location, run.googleapis.com/overrideAt]
      - with: { slug: dataflow, type: google_dataflow_job }
        resource: [google_dataflow_job, google_dataflow_flex_template_job]
        keys: [goog-dataflow-provided]
      - { with: { slug: dataproc, type: google_dataproc_cluster }, keys: [goog-dataproc] }
      - { with: { slug: notebooks, type: google_notebooks_instance }, keys: [goog-caip-notebook] }
      - { with: { slug: bucket, type: google_storage_bucket }, keys: [goog-dataplex] }

  - kind: map-entry
    impact: note
    resource: *knative
    path: metadata.annotations
    message: Provider 5.0 drops this system annotation from state, so the first plan adds it again.
    remedy: Nothing. The diff is harmless.
    guide: { heading: Resource annotations, keywords: [google_cloud_run_service, one-time] }
    rows:
      - name: run-system-annotation
        title: 'Cloud Run: a system annotation shows a diff once'
        keys:
          - serving.knative.dev/creator
          - serving.knative.dev/lastModifier
          - run.googleapis.com/operation-id
          - run.googleapis.com/ingress-status
      - name: run-ingress-annotation
        title: 'Cloud Run: the default ingress annotation shows a diff once'
        keys: [run.googleapis.com/ingress]
        old: all

  - name: labels-read
    title: 'Labels: `labels` holds only the configured labels'
    kind: read-changed
    impact: silent
    resource:
      - google_bigquery_dataset
      - google_certificate_manager_certificate_map
      - google_certificate_manager_certificate_map_entry
      - google_dataflow_job
      - google_dataproc_cluster
      - google_notebooks_instance
      - google_storage_bucket
      - google_vertex_ai_dataset
    path: labels
    to: effective_labels
    validFrom: '5.0.0'
    message: From provider 5.0, `labels` holds only the labels that you configure.
    details: 4.x also returned those that Google or other tools added.
    remedy: Reads `effective_labels`, which has all of them. Keep `labels` if you want only your own.
    guide: omitted
