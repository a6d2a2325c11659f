rules:
  - kind: type-removed
    safety: none
    message: '`{type}` was removed in provider 7.0.'
    details: Provider 7.0 cannot read such an object in state either, so take it out of state before the first plan.
    rollout:
      - when: before
        title: Take resources of the removed types out of state
        text: The new provider cannot read them. Taking one out of state leaves it in Google Cloud.
    rows:
      - name: beyondcorp-application
        title: 'BeyondCorp: applications were removed'
        resource:
          - google_beyondcorp_application
          - google_beyondcorp_application_iam_binding
          - google_beyondcorp_application_iam_member
          - google_beyondcorp_application_iam_policy
        data: google_beyondcorp_application_iam_policy
        remedy: Declare `google_beyondcorp_security_gateway_application` and its IAM resources, and import into them.
        guide: { heading: google_beyondcorp_application }
      - name: notebooks-location
        title: 'Notebooks: `google_notebooks_location` was removed'
        resource: google_notebooks_location
        safety: review
        remedy: Removes the block once nothing refers to it. It never did anything.
        guide: { heading: google_notebooks_location }
      - name: tpu-node
        title: 'Cloud TPU: `google_tpu_node` was removed'
        resource: google_tpu_node
        data: google_tpu_tensorflow_versions
        remedy: Move the workload to `google_tpu_v2_vm`, which is in `google-beta`.
        guide: { heading: google_tpu_node }
        correction: The data source `google_tpu_tensorflow_versions` went too.

  - name: bigtable-iam-instance
    title: 'Bigtable table IAM: `instance` became `instance_name`'
    kind: renamed
    resource: [google_bigtable_table_iam_binding, google_bigtable_table_iam_member, google_bigtable_table_iam_policy]
    data: google_bigtable_table_iam_policy
    path: instance
    to: instance_name
    safety: safe
    validFrom: '6.50.0'
    faulty: { from: '7.0.0', until: '7.1.1' }
    message: '`instance` was renamed to `instance_name` in provider 7.0.'
    details: Best applied on 6.50, which knows both names. From 7.0.0 to 7.1.0 the provider loses the old value in state.
    remedy: Renames it, also where it is read.
    guide: { heading: [google_bigtable_table_iam_binding, instance] }

  - kind: removed
    path: '{{path}}'
    safety: safe
    validFrom: any
    message: '`{{path}}` was removed in provider 7.0.'
    remedy: Removes it. It had no effect.
    rows:
      - name: tpu-endpoint
        title: 'Provider block: `tpu_custom_endpoint` was removed'
        provider: true
        validFrom: '7.0.0'
        with: { path: tpu_custom_endpoint }
        guide: omitted
      - name: key-lookup-project
        title: "Service account keys: the data source's `project` was removed"
        data: google_service_account_key
        with: { path: project }
        guide: { heading: [google_service_account_key, project] }
      - name: redis-fewer-zones
        title: 'Redis clusters: `allow_fewer_zones_deployment` was removed'
        resource: google_redis_cluster
        data: google_redis_cluster
        validFrom: '7.0.0'
        with: { path: allow_fewer_zones_deployment }
        guide: { heading: google_redis_cluster }
      - name: memorystore-fewer-zones
        title: 'Memorystore: `allow_fewer_zones_deployment` was removed'
        resource: google_memorystore_instance
        data: google_memorystore_instance
        validFrom: '7.0.0'
        with: { path: allow_fewer_zones_deployment }
        guide: { heading: google_memorystore_instance }

  - kind: removed
    path: '{{path}}'
    validFrom: any
    message: '`{{path}}` was removed in provider 7.0.'
    risk: what it set no longer applies
    remedy: Removes it.
    rows:
      - name: worker-pool-depends-on
        title: "Cloud Run worker pools: a container's `depends_on` was removed"
        until: '7.10.0'
        resource: google_cloud_run_v2_worker_pool
        data: google_cloud_run_v2_worker_pool
        with: { path: template.containers.depends_on }
        guide: { heading: template.containers.depends_on }
        correction: It came back in 7.10.0.
      - name: colab-startup-script
        title: 'Colab: `post_startup_script_config` was removed'
        until: '7.14.0'
        resource: google_colab_runtime_template
        with: { path: software_config.post_startup_script_config }
        guide: { heading: post_startup_script_config }
        correction: The block is under `software_config`, and it came back in 7.14.0.
      - name: subnetwork-flow-logs
        title: 'Subnetworks: `enable_flow_logs` was removed'
        resource: google_compute_subnetwork
        harmless: [false]
        with: { path: enable_flow_logs }
        remedy: Removes it. To keep flow logs on, the subnetwork needs a `log_config` block.
        guide: { heading: enable_flow_logs }
      - name: hub-binauthz
        title: 'GKE Hub: `configmanagement.binauthz` was removed'
        resource: google_gke_hub_feature_membership
        with: { path: configmanagement.binauthz }
        guide: { heading: configmanagement.binauthz }
      - name: hub-membership-description
        title: "GKE Hub: a membership's `description` was removed"
        resource: google_gke_hub_membership
        sources: [hashicorp/google-beta]
        with: { path: description }
        guide: { heading: [google_gke_hub_membership, description] }
        correction: Only `google-beta` had it.
        proof: From the guide and the changelog. Terraform has not validated it, because that needs `google-beta`.
      - name: vertex-secure-connect
        title: 'Vertex AI: `enable_secure_private_service_connect` was removed'
        resource: google_vertex_ai_endpoint
        sources: [hashicorp/google]
        harmless: [false]
        with: { path: private_service_connect_config.enable_secure_private_service_connect }
        remedy: Removes it. To keep it, use `google-beta` for this resource.
        guide: { heading: enable_secure_private_service_connect }
      - name: apigee-cert-info
        title: 'Apigee: `certs_info.cert_info` was removed'
        resource: google_apigee_keystores_aliases_key_cert_file
        with: { path: certs_info.cert_info }
        safety: none
        remedy: Read the same fields directly from the elements of `certs_info`.
        guide: omitted

  - kind: output-only
    path: '{{path}}'
    safety: safe
    validFrom: any
    message: '`{{path}}` can no longer be set in provider 7.0, only read.'
    remedy: Removes it. The API chooses the value.
    rows:
      - name: apigee-certs-info
        title: 'Apigee: `certs_info` can no longer be set'
        resource: google_apigee_keystores_aliases_key_cert_file
        with: { path: certs_info }
        guide: { heading: certs_info }
      - name: function-service
        title: 'Cloud Functions: `service_config.service` can no longer be set'
        resource: google_cloudfunctions2_function
        with: { path: service_config.service }
        guide: { heading: service_config.service }

  - name: '{{slug}}-set'
    title: '{{product}}: `{{path}}` is now a set'
    kind: list-became-set
    path: '{{path}}'
    message: '`{{path}}` is a set from provider 7.0, so it cannot be indexed.'
    remedy: Select the element by its content with a `for` expression.
    rows:
      - with: { slug: mirrored-instances, product: Packet mirroring, path: mirrored_resources.instances }
        resource: google_compute_packet_mirroring
        key: url
        guide: { heading: [google_compute_packet_mirroring, sets] }
      - with: { slug: mirrored-subnetworks, product: Packet mirroring, path: mirrored_resources.subnetworks }
        resource: google_compute_packet_mirroring
        key: url
        guide: { heading: [google_compute_packet_mirroring, sets] }
      - with: { slug: router-ranges, product: Cloud Router, path: bgp.advertised_ip_ranges }
        resource: google_compute_router
        data: google_compute_router
        key: range
        guide: { heading: advertised_ip_ranges }
      - with: { slug: peer-ranges, product: Cloud Router peers, path: advertised_ip_ranges }
        resource: google_compute_router_peer
        key: range
        guide: omitted
