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
  - title: BGP address pools of bare metal clusters
    ifPresent: google_gkeonprem_bare_metal_cluster
    text: In later 6.x releases, `manual_assign` is a boolean instead of a string.
    guide: omitted
  - title: Later 6.x releases
    text: Resources and arguments that were both added and changed within 6.x are not covered.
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
