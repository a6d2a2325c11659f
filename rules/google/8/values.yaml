rules:
  - name: workflow-source
    title: 'Workflows: `source_contents` is required'
    kind: required
    resource: google_workflows_workflow
    path: source_contents
    validFrom: any
    message: '`source_contents` is required from provider 8.0.'
    remedy: Set it to the code that the workflow has now.
    guide: { heading: source_contents }

  - name: scim-claim-mapping
    title: 'Workforce pools: a SCIM tenant needs `claim_mapping`'
    kind: required
    resource: google_iam_workforce_pool_provider_scim_tenant
    path: claim_mapping
    validFrom: '7.13.0'
    message: '`claim_mapping` is required from provider 8.0.'
    remedy: Set it to the map that the tenant has now.
    guide: { heading: claim_mapping }
    correction: Existing tenants need it too, and it is an argument, not a block.

  - name: worker-pool-{{probe}}-header-name
    title: "Cloud Run worker pools: a {{probe}} probe's header needs a `name`"
    kind: required
    resource: google_cloud_run_v2_worker_pool
    path: template.containers.{{probe}}_probe.http_get.http_headers.name
    validFrom: '7.37.0'
    message: Each `http_headers` block needs a `name` from provider 8.0.
    remedy: Name the header, or remove the block.
    guide: { heading: http_headers.name }
    rows:
      - with: { probe: liveness }
      - with: { probe: startup }

  - name: '{{slug}}-set'
    title: '{{product}}: `{{path}}` is now a set'
    kind: list-became-set
    path: '{{path}}'
    message: '`{{path}}` is a set from provider 8.0, so it cannot be indexed.'
    remedy: Select the element by its content with a `for` expression.
    rows:
      - with: { slug: framework-controls, product: Compliance frameworks, path: cloud_control_details }
        resource: google_cloud_security_compliance_framework
        key: name
        guide: { heading: cloud_control_details }
      - with: { slug: nat-subnets, product: Service attachments, path: nat_subnets }
        resource: google_compute_service_attachment
        data: google_compute_service_attachment
        guide: { heading: nat_subnets }
      - with: { slug: rejected-consumers, product: Service attachments, path: consumer_reject_lists }
        resource: google_compute_service_attachment
        data: google_compute_service_attachment
        guide: { heading: consumer_reject_lists }
      - with: { slug: logging-components, product: GKE, path: logging_config.enable_components }
        resource: google_container_cluster
        data: google_container_cluster
        guide: { heading: enable_components }
      - with: { slug: monitoring-components, product: GKE, path: monitoring_config.enable_components }
        resource: google_container_cluster
        data: google_container_cluster
        guide: { heading: enable_components }
