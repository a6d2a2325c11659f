# Faults of a few 7.x releases, which a bump to 7.45 passes over or stops short of.
rules:
  - name: alloydb-initial-user
    title: 'AlloyDB: a new cluster needs `initial_user.password`'
    kind: required
    impact: silent
    regression: true
    since: '7.10.0'
    until: '7.13.0'
    resource: google_alloydb_cluster
    path: initial_user
    block: true
    except: &secondary [{ path: cluster_type, is: SECONDARY }]
    validFrom: any
    message: Provider 7.10 refuses to plan a new primary cluster without `initial_user.password`.
    details: &alloydb The module validates, and an existing cluster is unaffected. 7.10.0 also refuses a password that is unknown in the plan.
    remedy: Choose a later release, or set a password.
    guide: omitted

  - kind: present
    impact: silent
    regression: true
    remedy: Choose a later release.
    guide: omitted
    rows:
      - name: alloydb-maybe-initial-user
        title: 'AlloyDB: a new cluster may lack `initial_user.password`'
        since: '7.10.0'
        until: '7.13.0'
        resource: google_alloydb_cluster
        path: initial_user
        when: [{ path: initial_user, varies: true }]
        except: *secondary
        message: Provider 7.10 refuses to plan a new primary cluster where this block is left out.
        details: *alloydb
      - name: bucket-retention-crash
        title: 'Cloud Storage: the provider crashes on a `retention_policy`'
        until: '7.0.1'
        resource: google_storage_bucket
        path: retention_policy.retention_period
        message: Provider 7.0.0 crashes while it upgrades the state of a bucket that has a `retention_policy`.
      - name: insights-retention-missing
        title: 'Storage Insights: some 7.x releases lack `activity_data_retention_period_days`'
        impact: breaks
        since: '7.6.0'
        until: '7.16.0'
        resource: google_storage_insights_dataset_config
        path: activity_data_retention_period_days
        message: This setting is in provider 7.5 but not in 7.6.
      - name: zero-accelerators
        title: 'Instances: `count = 0` replaces one whose machine type has a GPU'
        since: '7.9.0'
        until: '7.10.0'
        resource: [google_compute_instance, google_compute_instance_from_template]
        path: guest_accelerator.count
        when:
          - { path: count, is: 0, possible: true }
          - { path: /machine_type, matches: '^[ag]\d', possible: true, written: true }
        message: With a `count` of 0, provider 7.9 plans to replace an instance whose machine type comes with a GPU.
      - name: backend-iap-diff
        title: 'Backend services: one without `iap` can show a diff on every plan'
        since: '7.46.0'
        until: '7.46.1'
        resource: google_compute_backend_service
        unless: [path: iap]
        message: Provider 7.46.0 can show a diff on every plan for a backend service without an `iap` block.
        remedy: Stay on 7.45, or choose a later release.
        proof: From the source on upstream's branch `release-7.46.0`. That 7.46.1 mends it is inferred from public reports.
