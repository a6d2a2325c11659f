# Write-only arguments, such as `secret_data_wo`, and the versions that go with them.
rules:
  - name: secret-version-missing
    title: 'Secret Manager: `secret_data_wo` needs `secret_data_wo_version`'
    kind: ./secret-version-missing.ts
    message: Provider 8.0 needs `secret_data_wo_version` beside `secret_data_wo`.
    remedy: Writes an empty string, which is what 8.0 makes of the old default in state. The secret version stays.
    guide: { heading: now requires }
    correction: &replaced The suggested `"1"` destroys the secret version and adds another. An empty string is accepted, and does not.
    notJudged: &state-upgrade
      reason: The fix waits for 8.0, and the tests have no build of that to plan with.
      source: The state upgrade in `resource_secret_manager_secret_version.go`, on the branch `release-8.0.0` of terraform-provider-google.

  - name: secret-version-zero
    title: 'Secret Manager: `secret_data_wo_version = 0` replaces the secret version'
    kind: ./secret-version-zero.ts
    impact: silent
    message: Provider 8.0 replaces an existing secret version whose `secret_data_wo_version` is 0.
    details: It turns the 0 in state into an empty string, and the one in the configuration into `"0"`.
    remedy: Writes an empty string in place of 0, so that the two agree.
    guide: { heading: now requires }
    correction: *replaced
    notJudged: *state-upgrade

  - kind: present
    resource: google_secret_manager_secret_version
    path: secret_data_wo_version
    details: Unless the version was 0, taking it away replaces the secret version.
    guide: { heading: now requires }
    correction: A resource that uses `secret_data` does need a change if it also sets the version.
    rows:
      - name: secret-version-alone
        title: 'Secret Manager: `secret_data_wo_version` needs `secret_data_wo`'
        unless: [path: secret_data_wo]
        message: Provider 8.0 rejects `secret_data_wo_version` without `secret_data_wo`.
        remedy: Remove it. To keep the secret version, also add it to `ignore_changes`.
      - name: secret-version-maybe-alone
        title: 'Secret Manager: `secret_data_wo_version` may be set without `secret_data_wo`'
        impact: silent
        when:
          - path: secret_data_wo_version
          - { path: secret_data_wo, varies: true }
          - { path: secret_data_wo, is: null, possible: true }
        message: Provider 8.0 rejects `secret_data_wo_version` where `secret_data_wo` is null, which it may be here.
        remedy: Make the version null in that case too.

  - name: transfer-key-version
    title: 'BigQuery Data Transfer: `secret_access_key_wo` needs a version'
    kind: required
    resource: google_bigquery_data_transfer_config
    path: sensitive_params.secret_access_key_wo_version
    when: [{ path: secret_access_key_wo, written: true, possible: true }]
    new: 1
    risk: the next apply sends the key
    validFrom: any
    message: Provider 8.0 needs `secret_access_key_wo_version` beside `secret_access_key_wo`.
    details: 7.x accepts this in `terraform validate`, and then fails to plan it.
    remedy: Writes version 1.
    guide: omitted

  - name: uptime-password-conflict
    title: 'Uptime checks: `password` conflicts with `password_wo`'
    kind: conflict
    resource: google_monitoring_uptime_check_config
    path: http_check.auth_info.password
    against: password_wo
    onlyWithBump: true
    validFrom: any
    risk: the check then signs in with `password_wo`
    message: Provider 8.0 rejects `password` beside `password_wo`.
    details: Make this edit together with the upgrade. 7.x sends only `password` to the API.
    remedy: Removes `password` wherever `password_wo` is set.
    guide: { heading: [google_monitoring_uptime_check_config, exactly one] }

  - name: uptime-password-missing
    title: 'Uptime checks: `auth_info` needs a password'
    kind: required
    resource: google_monitoring_uptime_check_config
    path: http_check.auth_info.password
    unless: [path: password_wo]
    validFrom: any
    message: Provider 8.0 needs `password` or `password_wo` in `auth_info`.
    remedy: Set one of them. An empty `password` sends none, as before.
    guide: { heading: [google_monitoring_uptime_check_config, exactly one] }
    correction: A block with neither is rejected too.
