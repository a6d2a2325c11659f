rules:
  - name: '{{slug}}-deletion-protection'
    title: '{{product}}: a {{thing}} is protected from deletion by default'
    kind: default-changed
    impact: silent
    path: '{{argument}}'
    old: false
    new: true
    safety: review
    prefer: new
    validFrom: '6.0.0'
    message: From provider 6.0, `{{argument}}` defaults to `true`, so Terraform cannot destroy or replace this {{thing}}.
    details: '`false` takes effect only after an apply.'
    remedy: Sets it explicitly. `false` behaves as 5.x did, but gives up a safeguard.
    rows:
      - with: { slug: run-service, product: Cloud Run, argument: deletion_protection, thing: service }
        resource: google_cloud_run_v2_service
        guide: { heading: Service deletion }
      - with: { slug: run-job, product: Cloud Run, argument: deletion_protection, thing: job }
        resource: google_cloud_run_v2_job
        guide: { heading: Job deletion }
      - with: { slug: folder, product: Resource Manager, argument: deletion_protection, thing: folder }
        resource: google_folder
        guide: { heading: Folder deletion }
      - with: { slug: domain, product: Managed AD, argument: deletion_protection, thing: domain }
        resource: google_active_directory_domain
        guide: { heading: Domain deletion }
        correction: The resource is `google_active_directory_domain`.
      - with: { slug: redis-cluster, product: Redis, argument: deletion_protection_enabled, thing: cluster }
        resource: google_redis_cluster
        guide: { heading: deletion_protection_enabled }

  - name: project-deletion-policy
    title: 'Resource Manager: a project is protected from deletion by default'
    kind: default-changed
    impact: silent
    resource: google_project
    path: deletion_policy
    old: DELETE
    new: PREVENT
    safety: review
    prefer: new
    unless: [{ path: skip_delete, is: true }]
    validFrom: '5.41.0'
    message: From provider 6.0, `deletion_policy` defaults to `PREVENT`, so Terraform cannot destroy or replace this project.
    remedy: Sets it explicitly. `DELETE` behaves as 5.x did, but gives up a safeguard.
    guide: { heading: Project deletion }

  - name: backend-balancing-mode
    title: 'Regional backend services: `balancing_mode` defaults to `UTILIZATION`'
    kind: ./balancing-mode.ts
    message: From provider 6.0, `balancing_mode` defaults to `UTILIZATION`, which a passthrough load balancer rejects.
    details: >-
      The module validates. Creating a passthrough service fails, and so does the update that an existing one gets. Any
      other backend is updated to the new mode, and its finding is `silent`.
    remedy: Sets the mode explicitly.
    guide: { heading: balancing_mode }
    correction: &regional-only Only the regional resource changed. The global one had this default already.

  - name: backend-draining-timeout
    title: 'Regional backend services: connections drain for 300 seconds by default'
    kind: default-changed
    impact: silent
    resource: google_compute_region_backend_service
    path: connection_draining_timeout_sec
    old: 0
    new: 300
    safety: safe
    validFrom: any
    message: '`connection_draining_timeout_sec` defaults to 300 from provider 6.0. It was 0.'
    details: Existing services are updated.
    remedy: Sets the value explicitly.
    guide: { heading: connection_draining_timeout_sec }
    correction: *regional-only

  - name: backend-outlier-defaults
    title: 'Backend services: `outlier_detection` no longer has defaults'
    kind: ./outlier-defaults.ts
    impact: silent
    message: Provider 6.0 clears the fields of `outlier_detection` that are left out. 5.x gave them defaults.
    remedy: Sets the old defaults explicitly.
    guide: { heading: outlier_detection }

  - name: bucket-zero-age
    title: 'Cloud Storage: `age = 0` is no longer sent by default'
    kind: default-changed
    impact: silent
    resource: google_storage_bucket
    path: lifecycle_rule.condition.send_age_if_zero
    old: true
    new: false
    when: [{ path: age, is: 0, possible: true }]
    unless: [path: no_age]
    validFrom: '5.43.0'
    safety: safe
    message: Provider 6.0 does not send `age = 0` unless `send_age_if_zero` is `true`.
    details: The condition is dropped at the next change to the rule. Without another one, the API rejects the rule.
    remedy: Sets the value explicitly.
    guide: { heading: no_age, keywords: [send_age_if_zero, existing buckets] }

  - name: connector-max-throughput
    title: 'VPC Access: a connector no longer has a default maximum'
    kind: default-changed
    impact: silent
    resource: google_vpc_access_connector
    path: max_throughput
    old: 300
    except: [{ path: max_instances, written: true }]
    validFrom: '4.76.0'
    safety: safe
    message: From provider 6.0, a connector without `max_throughput` or `max_instances` has no maximum. It was 300 Mbps.
    details: Existing connectors show no diff. By public reports, the API refuses to create a connector with no maximum.
    remedy: Sets the old limit explicitly.
    guide: { heading: no longer have default values }

  - name: workstation-ssh
    title: 'Workstations: SSH is now off by default'
    kind: default-changed
    impact: silent
    resource: google_workstations_workstation_config
    path: host.gce_instance.disable_ssh
    old: false
    new: true
    safety: review
    prefer: new
    validFrom: any
    message: '`disable_ssh` defaults to `true` from provider 6.0.'
    remedy: Sets it explicitly. `false` behaves as 5.x did, and leaves SSH to the machine open.
    guide: { heading: disable_ssh }
    proof: From the guide and the changelog. Terraform has not validated it, because that needs `google-beta`.
