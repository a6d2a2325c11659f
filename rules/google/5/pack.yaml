format: 2
id: google-5
version: '5.0.0'
target: '5.45.2'
stop: true
summary: >-
  Provider 5.0 drops two products and several arguments, changes defaults of GKE, Cloud NAT and log sinks, and reworks
  labels. Aim at 5.45, because the first 5.x releases have faults that later ones mended.
proof: >-
  Breaks and fixes are checked with `terraform validate` on providers 4.84.0, 5.0.0 and 5.42.0. Safe fixes are also
  planned offline, before and after. Other changes of behaviour come from the provider's source, and nothing was applied.
guide:
  title: Google provider 5.0.0 upgrade guide
  page: https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_5_upgrade
  file: google-5.md
  download:
    url: https://raw.githubusercontent.com/hashicorp/terraform-provider-google/v7.45.0/website/docs/guides/version_5_upgrade.html.markdown
    sha256: 5d0e1459c8ebd16f685c15a2d914b87508bccd22928584c880d24af5d1815267

manual:
  - title: Keep a way back
    text: >-
      `init` and `plan` leave state alone, but `refresh` and `apply` upgrade it. Save a copy with `terraform state pull`
      before the first apply on 5.x.
    guide: { heading: accidentally upgraded }
  - title: Choose a late 5.x release
    text: >-
      Reach 4.84 with an empty plan first. Then go straight to 5.45: before 5.2.0 some updates fail over an empty update
      mask, and before 5.7.0 labels on immutable resources fail or force a replacement. A constraint with no upper bound
      crosses majors at the next `init -upgrade`.
    guide: { heading: Provider Version Configuration, keywords: [most recent, deprecation] }
    correction: The sample constraint `~> 5.0.0` holds you to 5.0.x, the releases with those faults.
  - title: Labels added outside Terraform stay
    ifPresent: labels
    text: >-
      `labels` now manages only the keys that you write, and no setting brings the old behaviour back. If you counted on
      Terraform to strip other labels, enforce that elsewhere.
    guide: { heading: Resource labels }
    correction: >-
      Four types with top-level `labels` were not reworked in 5.0: `google_cloud_identity_group`,
      `google_edgenetwork_network`, `google_edgenetwork_subnet` and `google_monitoring_notification_channel`.
  - title: Drift detection no longer sees added labels
    ifPresent: labels
    text: To be told of them, compare `effective_labels` with `terraform_labels` in a `check` block.
    guide: { heading: Drift Detection }
    correction: The guide nests its sections on annotations under this heading, but they are not about this change.
  - title: Provider settings from the environment
    text: >-
      Breakwater cannot see `GOOGLE_REGION`, `GOOGLE_ZONE`, `-var`, or `.tfvars` files outside the module. If they supply both a region and
      a zone, look in the plan for a changed `location`, also on IAM resources that name their parent without one. If
      they pass an empty string to the provider, pass nothing instead.
    guide: { heading: When you may need to take action }
  - title: Import ids must match in full
    text: An id with extra text before or after a documented form is now refused. Check `import` blocks and scripts.
    guide: { heading: import formats }
  - title: Data sources fail when their object is missing
    ifPresent: ['data "google_*', data.google_*]
    text: >-
      Apart from IAM policies, a lookup that finds nothing is now an error rather than an empty result. Check any data
      source that you use to test whether something exists.
    guide: { heading: universally on 404 }
  - title: Removing a key from a dashboard shows no diff
    ifPresent: google_monitoring_dashboard
    text: When you delete a key from `dashboard_json`, change something else too, or Terraform will not send it.
    guide: { heading: dashboard_json }
  - title: Metric descriptors are replaced when their labels change
    ifPresent: google_monitoring_metric_descriptor
    text: An edit to a `labels` block of `google_monitoring_metric_descriptor` used to fail. It now recreates it.
    guide: { heading: [google_monitoring_metric_descriptor, triggers replacement] }
  - title: Taints that the server added
    ifPresent: [google_container_cluster, google_container_node_pool]
    text: >-
      The taints in state at the upgrade are the ones that Terraform manages from then on. If the plan wants to drop one
      that GKE added, for a GPU for example, write it down as a `taint` block.
    guide: { heading: [google_container_node_pool, taint] }
  - title: Remote modules can cap the provider
    ifPresent: [terraform-google-modules, GoogleCloudPlatform, 'git::*']
    text: >-
      If a module's own constraint excludes the new major, `init` finds no release. Raise the module first. Breakwater
      sees such a constraint once `terraform init -backend=false` has downloaded the module.
    guide: omitted
  - title: Autoscaling profiles that were set outside Terraform
    since: '5.9.0'
    ifPresent: cluster_autoscaling
    text: >-
      `cluster_autoscaling.autoscaling_profile` is new and defaults to `BALANCED`. Write down any other profile, or the
      next apply resets it.
    guide: omitted
  - title: Perimeter policies are replaced when they change
    since: '5.22.0'
    until: '7.36.0'
    ifPresent: [google_access_context_manager_service_perimeter_egress_policy, google_access_context_manager_service_perimeter_ingress_policy]
    text: >-
      Give each `create_before_destroy`, or requests are denied between the removal of the old policy and the new one.
    guide: omitted
  - title: Multi-networking that was enabled outside Terraform
    since: '5.40.0'
    until: '6.37.0'
    ifPresent: google_container_cluster
    text: >-
      `enable_multi_networking` is new in the `google` provider and defaults to `false`. A cluster that has it on is
      replaced unless you write that down.
    guide: omitted
  - title: HA VPN gateways need a refresh first
    since: '5.40.0'
    until: '6.15.0'
    ifPresent: google_compute_ha_vpn_gateway
    text: Until state has the new `gateway_ip_version`, a plan with `-refresh=false` replaces the gateway.
    guide: omitted

expect:
  - title: An update on every resource with labels
    ifPresent: labels
    text: The first plan copies `labels` into `terraform_labels`. Applying it changes nothing in Google Cloud.
    guide: { heading: Labels Rework, keywords: [no-op update] }
    correction: The backfill that it announces for immutable resources shipped in 5.7.0.
  - title: New `effective_annotations`
    ifPresent: annotations
    text: '`annotations` manages only the keys that you write, and `effective_annotations` shows all of them.'
    guide: { heading: Resource annotations }
  - title: More label fields on data sources
    ifPresent: ['data "google_*', data.google_*]
    text: They gain `terraform_labels` and `effective_labels`. All three fields hold every label.
    guide: { heading: Data source labels }
  - title: More annotation fields on data sources
    ifPresent: ['data "google_*', data.google_*]
    text: They gain `effective_annotations`, with the same content as `annotations`.
    guide: { heading: Data source annotations }
  - title: Default labels on the provider
    ifPresent: labels
    text: The new `default_labels` argument does nothing until you set it.
    guide: { heading: Provider default labels }
    correction: Its example labels a `google_compute_address`, which the GA provider accepts only from 5.2.0.
  - title: Plans show `project`, `region` and `zone`
    text: Values taken from the provider appear in the plan instead of being unknown.
    guide: { heading: shown at plan-time }
  - title: Self links work as the provider's region or zone
    text: They used to cause errors on resources with a `location` or `region`.
    guide: { heading: values are obtained, keywords: [URIs] }
  - title: Node groups update in place
    ifPresent: google_compute_node_group
    text: A change of size or autoscaling no longer replaces a `google_compute_node_group`.
    guide: { heading: now mutable }
  - title: A cluster that fails to start is kept
    ifPresent: google_container_cluster
    text: It stays in state as tainted, so that you can read its logs.
    guide: { heading: error states }
  - title: '`network_policy.provider` has no default'
    ifPresent: google_container_cluster
    text: The provider treats the old default and an unset value alike, so there is no diff.
    guide: { heading: network_policy.provider }
  - title: '`logging_variant` comes from the API'
    ifPresent: [google_container_cluster, google_container_node_pool]
    text: Existing pools show no diff, and new ones show the value only after apply.
    guide: { heading: logging_variant }
    correction: The argument is under `node_config`, and clusters have it too.
  - title: Service networking connections are created, not patched
    ifPresent: google_service_networking_connection
    text: Only the API call differs.
    guide: { heading: endpoint is used }
  - title: Deleting AlloyDB's `database_flags` keeps the flags
    since: '5.15.0'
    ifPresent: google_alloydb_instance
    text: An instance without the argument keeps the flags that it has.
    guide: omitted
  - title: Deleting `insights_config` leaves Query Insights on
    since: '5.40.0'
    ifPresent: insights_config
    text: Switch it off with `query_insights_enabled = false`.
    guide: omitted

additions:
  - '`default_labels` on the provider, with `terraform_labels` and `effective_labels` on resources.'
  - '`deletion_protection` on GKE clusters, and `effective_taints` on their node configuration.'
