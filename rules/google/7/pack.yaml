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
  - title: Remote modules can cap the provider
    ifPresent: [terraform-google-modules, GoogleCloudPlatform, 'git::*']
    text: >-
      If a module's own constraint excludes the new major, `init` finds no release. Raise the module first. Breakwater
      sees such a constraint once `terraform init -backend=false` has downloaded the module.
    guide: omitted
  - title: Squash modes of NetApp volumes that are not in the configuration
    since: '7.11.0'
    ifPresent: google_netapp_volume
    text: An export rule without `squash_mode` no longer keeps the mode that the API returns.
    guide: omitted
  - title: Direct VPC egress that was enabled on a function's Cloud Run service
    since: '7.21.0'
    ifPresent: google_cloudfunctions2_function
    text: The function now shows it as a diff. Write it down as `direct_vpc_network_interface` and `direct_vpc_egress`.
    guide: omitted
  - title: IAP that was enabled on a Cloud Run service outside Terraform
    since: '7.21.0'
    ifPresent: google_cloud_run_v2_service
    text: '`iap_enabled` is new in the `google` provider. Write down `true`, or the next apply switches IAP off.'
    guide: omitted
  - title: Bigtable editions that were set outside Terraform
    since: '7.34.0'
    ifPresent: google_bigtable_instance
    text: '`edition` is new and defaults to `ENTERPRISE`. Write down `ENTERPRISE_PLUS` where an instance has it.'
    guide: omitted
  - title: Updates of buckets fail with a missing identity
    since: '7.34.0'
    until: '7.35.0'
    ifPresent: google_storage_bucket
    text: >-
      Provider 7.34 returns no resource identity after an update, which older releases of Terraform report as an error.
    guide: omitted
  - title: Labels that others put on a project are removed
    since: '7.39.0'
    until: '7.40.0'
    ifPresent: google_project
    text: For a project without `labels`, provider 7.39 takes them for its own and plans to remove them.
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
  - title: A new `allow_global_access` replaces an internal proxy's forwarding rule
    since: '7.3.0'
    ifPresent: allow_global_access
    text: That holds for the scheme `INTERNAL_MANAGED`. The change used to be planned as an update.
    guide: omitted
  - title: A new `network` replaces a regional backend service
    since: '7.4.0'
    ifPresent: google_compute_region_backend_service
    text: The change used to fail.
    guide: omitted
  - title: Deleting a Cloud Run service's `scaling` keeps its limits
    since: '7.13.0'
    ifPresent: google_cloud_run_v2_service
    text: Write down the values that you want. From 7.44, that also holds for `template.scaling.max_instance_count`.
    guide: omitted
  - title: A one-time update to `deletion_policy` of project services
    since: '7.33.0'
    until: '7.34.0'
    ifPresent: google_project_service
    text: >-
      Provider 7.33 plans to set it to `DELETE` in state. `disable_on_destroy` still decides whether a destroy disables
      the API.
    guide: omitted
  - title: A new service attachment replaces a forwarding rule
    since: '7.33.0'
    ifPresent: google_compute_forwarding_rule
    text: Changing `target` from one attachment to another used to fail.
    guide: omitted
  - title: Restore keys of Backup and DR are sensitive
    since: '7.34.0'
    ifPresent: google_backup_dr_restore_workload
    text: A root module's output that reads a `raw_key` or an `rsa_encrypted_key` must be marked as sensitive.
    guide: omitted
  - title: A new `app_engine_apis` replaces an App Engine version
    since: '7.40.0'
    ifPresent: app_engine_apis
    text: The change used to be planned as an update.
    guide: omitted
