format: 2
id: google-6
version: '6.0.0'
target: '6.50.0'
stop: true
summary: >-
  Provider 6.0 protects projects, folders and Cloud Run from deletion by default, takes several lists only as blocks,
  and removes `require_ssl`, `skip_delete` and `no_age`.
proof: >-
  Breaks and fixes are checked with `terraform validate` on providers 5.42.0, 6.0.1 and 6.49.2. Safe fixes are also
  planned offline, before and after. Other changes of behaviour come from the provider's source, and nothing was applied.
guide:
  title: Google provider 6.0.0 upgrade guide
  page: https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_6_upgrade
  file: google-6.md
  download:
    url: https://raw.githubusercontent.com/hashicorp/terraform-provider-google/v7.45.0/website/docs/guides/version_6_upgrade.html.markdown
    sha256: df5c65e35488a6d233b8647fd999fc6614961e9ac1d14873aadcf58c8a51fc53

manual:
  - title: Keep a way back
    text: Save a copy of state with `terraform state pull` before the first refresh or apply on 6.x.
    guide: { heading: accidentally upgraded }
  - title: Start from the last 5.x
    text: Reach 5.45 with an empty plan first. Several replacements, such as `send_age_if_zero`, came only in late 5.x.
    guide: { heading: Provider Version Configuration, keywords: [most recent, deprecation] }
  - title: Liveness probes that are not in the configuration
    ifPresent: google_cloud_run_v2_service
    text: A Cloud Run service without a `liveness_probe` block now loses a probe that was added some other way.
    guide: { heading: liveness_probe }
  - title: Topic schemas that are not in the configuration
    ifPresent: google_pubsub_topic
    text: A Pub/Sub topic without `schema_settings` now loses a schema that was attached some other way.
    guide: { heading: schema_settings }
  - title: Views whose schema comes from a file
    ifPresent: google_bigquery_table
    text: A view cannot be created with a `REQUIRED` field. Breakwater sees that only in a schema that is written in place.
    guide: { heading: View creation }
  - title: Two ids have another format
    ifPresent: [google_billing_project_info, google_compute_network_endpoints]
    text: Check what reads the `id` of `google_billing_project_info` or `google_compute_network_endpoints`.
    guide: omitted
  - title: Remote modules can cap the provider
    ifPresent: [terraform-google-modules, GoogleCloudPlatform, 'git::*']
    text: >-
      If a module's own constraint excludes the new major, `init` finds no release. Raise the module first. Breakwater
      sees such a constraint once `terraform init -backend=false` has downloaded the module.
    guide: omitted
  - title: GKE node pools show diffs for what the server sets
    until: '6.18.1'
    ifPresent: [google_container_cluster, google_container_node_pool]
    text: >-
      The mends of 5.44 and 5.45 for `gcfs_config`, `kubelet_config` and `resource_labels` reach 6.x only by 6.18.1.
      Before 6.2, a diff in `gcfs_config` replaces the pool.
    guide: omitted
  - title: '`subnetwork_project` must match the subnet''s link'
    since: '6.2.0'
    ifPresent: subnetwork_project
    text: >-
      The plan of an existing instance fails if `subnetwork` is a link into another project, as it is with Shared VPC.
      Pass the host project, or nothing.
    guide: omitted
  - title: Route priorities that come from variables
    since: '6.2.0'
    ifPresent: advertised_route_priority
    text: >-
      A priority of 0 is not sent. From 6.19, set `zero_advertised_route_priority` to whether the priority is 0. It must
      not be `true` beside another value.
    guide: omitted
  - title: Instances with a key revocation action are replaced
    since: '6.9.0'
    ifPresent: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]
    text: >-
      `key_revocation_action_type` is new and forces a replacement. The console sets it, often to `NONE`. If the plan
      shows it, write down that value.
    guide: omitted
  - title: An empty `user_managed_keys_config` shows a diff
    since: '6.11.0'
    until: '6.11.1'
    ifPresent: google_container_cluster
    text: The API returns one for some GKE clusters, and provider 6.11.0 then fails to apply its removal.
    guide: omitted
  - title: FQDN network policies that were enabled outside Terraform
    since: '6.14.0'
    ifPresent: google_container_cluster
    text: >-
      `enable_fqdn_network_policy` is new in the `google` provider and defaults to `false`. Write down `true`, or the next
      apply switches them off.
    guide: omitted
  - title: Adding an `attached_disk` replaces the instance
    since: '6.36.0'
    until: '6.37.0'
    ifPresent: attached_disk
    text: The new `force_attach` causes that. 6.36.1 mends it only where the argument is left out.
    guide: omitted
  - title: BGP address pools of bare metal clusters
    since: '6.43.0'
    ifPresent: google_gkeonprem_bare_metal_cluster
    text: '`manual_assign` is a boolean instead of a string. Check anything that compares it with `==`.'
    guide: omitted

expect:
  - title: A `goog-terraform-provisioned` label on new resources
    text: To go without it, set `add_terraform_attribution_label = false` on the provider.
    guide: { heading: attribution label }
  - title: Longer `name_prefix` values are accepted
    ifPresent: name_prefix
    text: Those of 37 characters or fewer behave as before. Longer ones get a shorter random suffix.
    guide: { heading: name_prefix }
  - title: An update that records deletion protection
    ifPresent:
      - google_project
      - google_folder
      - google_active_directory_domain
      - google_redis_cluster
      - google_cloud_run_v2_job
      - google_cloud_run_v2_service
    text: Projects, folders, Active Directory domains, Redis clusters and Cloud Run jobs and services get it in state.
    guide: { heading: Opt-out deletion protection }
  - title: An update to bucket lifecycle rules that have no `age`
    ifPresent: lifecycle_rule
    text: 5.x sent `age = 0` for them and 6.0 does not. That matters only to a `condition` that holds nothing else.
    guide: { heading: no_age, keywords: [seamless] }
  - title: New label fields on GKE clusters
    ifPresent: google_container_cluster
    text: '`resource_labels` manages only your own keys, and `terraform_labels` and `effective_labels` appear.'
    guide: { heading: ['Resource: google_container_cluster', label-related] }
  - title: New label fields on the cluster data source
    ifPresent: ['data "google_container_cluster', data.google_container_cluster]
    text: All three fields hold every label.
    guide: { heading: ['Data source: google_container_cluster', label-related] }
  - title: New label fields on edge networks
    ifPresent: google_edgenetwork_network
    text: '`labels` manages only your own keys.'
    guide: { heading: [google_edgenetwork_network, label-related] }
  - title: New label fields on edge subnets
    ifPresent: google_edgenetwork_subnet
    text: '`labels` manages only your own keys.'
    guide: { heading: [google_edgenetwork_subnet, label-related] }
  - title: Deleting `dnssec_config` leaves DNSSEC on
    since: '6.4.0'
    ifPresent: dnssec_config
    text: Switch it off with `state = "off"`.
    guide: omitted
  - title: Deleting `data_cache_config` leaves the cache on
    since: '6.9.0'
    ifPresent: data_cache_config
    text: Switch it off with `data_cache_enabled = false`.
    guide: omitted
  - title: A new `type` replaces a Cloud Armor policy
    since: '6.12.0'
    ifPresent: google_compute_security_policy
    text: The change used to have no effect, and showed on every plan.
    guide: omitted
  - title: New `matching_criteria` replace an Eventarc trigger
    since: '6.21.0'
    ifPresent: google_eventarc_trigger
    text: A change of an `attribute` or a `value` used to be planned as an update.
    guide: omitted
  - title: Deleting `max_staleness` keeps the value
    since: '6.24.0'
    ifPresent: max_staleness
    text: A BigQuery table without the argument keeps the staleness that it has.
    guide: omitted
  - title: Deleting `automated_backup_policy` keeps the backups
    since: '6.28.0'
    ifPresent: automated_backup_policy
    text: Switch them off with a `retention_period` and a `frequency` of `"0"`.
    guide: omitted
  - title: Some metadata replaces a Workbench instance
    since: '6.42.0'
    ifPresent: google_workbench_instance
    text: Adding or changing a key of `gce_setup.metadata` that can be set only at creation now forces a replacement.
    guide: omitted
  - title: New `scopes` replace an access policy
    since: '6.48.0'
    ifPresent: google_access_context_manager_access_policy
    text: The change used to be planned as an update. A replacement deletes the policy's levels and perimeters.
    guide: omitted
