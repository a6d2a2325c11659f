format: 2
id: google-7
version: '7.0.0'
target: '7.45.0'
stop: true
summary: >-
  Provider 7.0 leaves an API enabled when its `google_project_service` is destroyed, renames an argument of Bigtable
  table IAM, and removes TPU nodes and BeyondCorp applications.
proof: >-
  Breaks and fixes are checked with `terraform validate` on providers 6.49.2, 7.0.0 and 7.33.0. Safe fixes are also
  planned offline, before and after. Other changes of behaviour come from the provider's source, and nothing was applied.
guide:
  title: Google provider 7.0.0 upgrade guide
  page: https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_7_upgrade
  file: google-7.md
  download:
    url: https://raw.githubusercontent.com/hashicorp/terraform-provider-google/v7.45.0/website/docs/guides/version_7_upgrade.html.markdown
    sha256: ab9c895ec46a22202ce3e51320d51e8b6fbd0459d9af5271a616be1ced9dd85e

manual:
  - title: Keep a way back
    text: Save a copy of state with `terraform state pull` before the first refresh or apply on 7.x.
    guide: { heading: accidentally upgraded }
  - title: Start from the last 6.x
    text: Reach 6.50 with an empty plan first. It is the only 6.x release that has `instance_name` on Bigtable table IAM.
    guide: { heading: Provider Version Configuration, keywords: [most recent, deprecation] }
  - title: Import ids must match in full
    text: More resources now refuse an id with extra text around a documented form. Check `import` blocks and scripts.
    guide: { heading: import formats }
  - title: '`retention_period` of a bucket is a string'
    ifPresent: [retention_period, retention_policy]
    text: Numbers convert by themselves. Check anything that compares the attribute with `==` or encodes it as JSON.
    guide: { heading: retention_period }
  - title: Budget filters that are not in the configuration
    ifPresent: google_billing_budget
    text: A budget without `credit_types` or `subaccounts` now loses values that were set some other way.
    guide: { heading: budget_filter }
  - title: Peer addresses of NetApp volumes
    ifPresent: google_netapp_volume
    text: From 7.5.0, `hybrid_replication_parameters.peer_ip_addresses` is a list.
    guide: omitted
  - title: New AlloyDB clusters
    ifPresent: google_alloydb_cluster
    text: From 7.10.0, a new `google_alloydb_cluster` needs `initial_user.password`.
    guide: omitted
  - title: Later 7.x releases
    text: >-
      Schemas were compared up to 7.33.0. For anything later, and for what was both added and changed within 7.x, read
      the changelog.
    guide: omitted

expect:
  - title: '`use_legacy_sql` of a view has no default'
    ifPresent: google_bigquery_table
    text: The API reads an unset value as `true`, so nothing changes.
    guide: { heading: use_legacy_sql }
  - title: The API chooses the disk settings of instance templates
    ifPresent: google_compute_instance_template
    text: A new template whose `disk` has no `type`, `mode` or `interface` gets the API's choice. `interface` was `SCSI`.
    guide: { heading: [google_compute_instance_template, disk.type] }
  - title: The API chooses the disk settings of regional instance templates
    ifPresent: google_compute_region_instance_template
    text: That concerns `type`, `mode` and `interface` in a new template's `disk`. Existing templates show no diff.
    guide: { heading: [google_compute_region_instance_template, disk.type] }
  - title: Apigee key aliases are implemented anew
    ifPresent: google_apigee_keystores_aliases_key_cert_file
    text: Their state is upgraded by itself.
    guide: { heading: [google_apigee_keystores_aliases_key_cert_file, Plugin Framework] }
  - title: Storage notifications are implemented anew
    ifPresent: google_storage_notification
    text: Their state is upgraded by itself, and `topic` loses its host there.
    guide: { heading: [google_storage_notification, Plugin Framework] }
