rules:
  - name: sql-flags-set
    title: 'Cloud SQL: `database_flags` is now a set'
    kind: list-became-set
    resource: google_sql_database_instance
    data: google_sql_database_instance
    path: settings.database_flags
    key: name
    message: '`database_flags` is a set from provider 5.0, so it cannot be indexed.'
    remedy: &remedy Select the element by its content with a `for` expression. Positions mean nothing in a set.
    guide: { heading: database_flags is now a set }
    correction: >-
      The resource is `google_sql_database_instance`, and the path is `settings.database_flags`. A hash does not work as
      an index: Terraform allows none on a set.

  - name: sql-instances-flags-set
    title: 'Cloud SQL: `database_flags` of listed instances is now a set'
    kind: list-became-set
    data: google_sql_database_instances
    path: instances.settings.database_flags
    message: '`database_flags` is a set from provider 5.0, so it cannot be indexed.'
    remedy: *remedy
    guide: omitted

  - name: run-sql-instances-set
    title: 'Cloud Run: `cloud_sql_instance.instances` is now a set'
    kind: list-became-set
    resource: google_cloud_run_v2_service
    path: template.volumes.cloud_sql_instance.instances
    message: '`cloud_sql_instance.instances` is a set from provider 5.0, so it cannot be indexed.'
    remedy: *remedy
    guide: { heading: cloud_sql_instance.instances }
    correction: >-
      The text is about another field: read `template.volumes.cloud_sql_instance.instances` for `database_flags`. A hash
      does not work as an index.

  - name: attachment-accept-set
    title: 'Service attachments: `consumer_accept_lists` is now a set'
    kind: list-became-set
    resource: google_compute_service_attachment
    path: consumer_accept_lists
    key: project_id_or_num
    message: '`consumer_accept_lists` is a set from provider 5.0, so it cannot be indexed.'
    remedy: *remedy
    guide: { heading: consumer_accept_lists }
    correction: A hash does not work as an index, because Terraform cannot index a set.

  - name: perimeter-{{slug}}-set
    title: 'Perimeter: `{{path}}` is a set'
    kind: list-became-set
    resource: google_access_context_manager_service_perimeter
    path: '{{path}}'
    message: '`{{path}}` is a set from provider 5.0, so it cannot be indexed.'
    remedy: *remedy
    guide: { heading: lists to sets }
    correction: A hash does not work as an index, and `status.restricted_services` was a set already.
    rows: &perimeter-fields
      - with: { slug: spec-access-levels, path: spec.access_levels }
      - with: { slug: spec-resources, path: spec.resources }
      - with: { slug: spec-restricted-services, path: spec.restricted_services }
      - with: { slug: spec-allowed-services, path: spec.vpc_accessible_services.allowed_services }
      - with: { slug: spec-egress-identities, path: spec.egress_policies.egress_from.identities }
      - with: { slug: spec-egress-resources, path: spec.egress_policies.egress_to.resources }
      - with: { slug: spec-egress-external, path: spec.egress_policies.egress_to.external_resources }
      - with: { slug: spec-ingress-identities, path: spec.ingress_policies.ingress_from.identities }
      - with: { slug: spec-ingress-resources, path: spec.ingress_policies.ingress_to.resources }
      - with: { slug: status-access-levels, path: status.access_levels }
      - with: { slug: status-resources, path: status.resources }
      - with: { slug: status-egress-identities, path: status.egress_policies.egress_from.identities }
      - with: { slug: status-egress-resources, path: status.egress_policies.egress_to.resources }
      - with: { slug: status-egress-external, path: status.egress_policies.egress_to.external_resources }
      - with: { slug: status-ingress-identities, path: status.ingress_policies.ingress_from.identities }
      - with: { slug: status-ingress-resources, path: status.ingress_policies.ingress_to.resources }

  - name: perimeters-{{slug}}-set
    title: 'Perimeters: `{{path}}` is a set'
    kind: list-became-set
    resource: google_access_context_manager_service_perimeters
    path: service_perimeters.{{path}}
    message: '`{{path}}` is a set from provider 5.0, so it cannot be indexed.'
    remedy: *remedy
    guide: { heading: lists to sets }
    correction: In this resource each path starts with `service_perimeters`. A hash does not work as an index.
    rows: *perimeter-fields

  - name: perimeters-status-ingress-set
    title: 'Perimeters: `status.ingress_policies` is a set'
    kind: list-became-set
    resource: google_access_context_manager_service_perimeters
    path: service_perimeters.status.ingress_policies
    message: '`status.ingress_policies` is a set from provider 5.0, so it cannot be indexed.'
    remedy: *remedy
    guide: omitted

  - name: perimeters-list
    title: 'Perimeters: `service_perimeters` is now a list'
    kind: set-became-list
    impact: silent
    resource: google_access_context_manager_service_perimeters
    path: service_perimeters
    message: '`service_perimeters` is a list from provider 5.0, so the key in this `for` becomes a position.'
    remedy: Use the second variable. The order of the blocks now counts too.
    guide: omitted
