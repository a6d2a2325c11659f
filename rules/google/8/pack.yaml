format: 2
id: google-8
version: '8.0.0'
target: '8.0.0'
stop: true
summary: >-
  Provider 8.0 changes the default scheme of global load balancers, asks for a version beside each write-only secret, and
  removes Notebooks, IAP brands and clients, and BeyondCorp's app connectors.
proof: >-
  The tests have no build of 8. They check the inputs, and the fixes that need no bump, with `terraform validate` on
  provider 7.33.0, and plan the safe ones offline there. The breaks come from the difference between upstream's branches
  `release-7.46.0` and `release-8.0.0` on 21 August 2026, in `google` and `google-beta`. Breaks and fixes were also validated
  and planned once with a build of that `release-8.0.0`. Nothing was applied.
guide:
  title: Google provider 8.0.0 upgrade guide
  page: https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_8_upgrade
  file: google-8.md
  download:
    url: https://raw.githubusercontent.com/hashicorp/terraform-provider-google/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/guides/version_8_upgrade.html.markdown
    sha256: 443e343abcb9a40be42197bbadcbc15a5ff2fb152b6249c30445fec70801a560

rollout:
  - when: before
    title: Save a copy of state, because 7.x cannot read what 8.0 writes
    ifPresent: [google_secret_manager_secret_version, google_bigquery_data_transfer_config]
    text: >-
      Any apply on 8.0, even one that fails, converts the state of secret versions and data transfers. The only way back is
      a copy from `terraform state pull`.
    guide: { heading: accidentally upgraded }
    correction: With either of these resources, a refresh on 7.x does not undo the upgrade. It fails.

manual:
  - title: Keep a way back
    text: Save a copy of state with `terraform state pull` before the first refresh or apply on 8.x.
    guide: { heading: accidentally upgraded }
  - title: Start from the last 7.x
    text: >-
      Reach 7.46 with an empty plan first. A root with no lock file and no upper bound takes 8.x at its next `init`, so give
      it `< 8.0` until it is ready.
    guide: { heading: Provider Version Configuration, keywords: [most recent, deprecation] }
  - title: Collations that are not in the configuration
    ifPresent: google_bigquery_dataset
    text: A dataset without `default_collation` now loses one that was set some other way. Write it down to keep it.
    guide: { heading: default_collation }
    correction: An empty string has cleared the collation since 7.29. What is new is that leaving the argument out does too.
  - title: '`secret_data_wo_version` is a string'
    ifPresent: secret_data_wo_version
    text: Check anything that compares the attribute with `==` or encodes it as JSON.
    guide: { heading: [google_secret_manager_secret_version, type changed] }
    correction: A number in the configuration converts by itself, and needs no quotes.
  - title: '`secret_access_key_wo_version` is a string'
    ifPresent: secret_access_key_wo_version
    text: Check anything that compares the attribute with `==` or encodes it as JSON. A version of 0 sends the key once more.
    guide: { heading: [google_bigquery_data_transfer_config, type changed] }
    correction: A number in the configuration converts by itself, and needs no quotes.
  - title: Later 8.x releases
    text: The rules cover 8.0.0 as it stood a few days before its release. For anything later, read the changelog.
    guide: omitted

expect:
  - title: A data transfer takes one form of its secret key
    ifPresent: secret_access_key_wo
    text: Only the wording of the error changes.
    guide: { heading: [google_bigquery_data_transfer_config, exactly one] }
    correction: 7.x already rejects `secret_access_key` beside `secret_access_key_wo`.
  - title: Unset fields of `consumer_accept_lists` are empty strings
    ifPresent: consumer_accept_lists
    text: An expression that reads `project_id_or_num`, `network_url` or `endpoint_url` gets `""` where it could get null.
    guide: { heading: consumer_accept_lists }
  - title: A node pool's `name_prefix` can be longer
    ifPresent: [google_container_node_pool, node_pool]
    text: It can have 31 characters. With up to 14, which was the limit, names are made as before.
    guide: { heading: name_prefix }
  - title: An uptime check's `password_wo_version` no longer replaces it
    ifPresent: google_monitoring_uptime_check_config
    text: A new version updates the check in place.
    guide: omitted
  - title: A compliance framework keeps a newer revision of a control
    ifPresent: google_cloud_security_compliance_framework
    text: A `major_revision_id` that is lower than the one in use shows no diff, so it cannot take a control back.
    guide: omitted
