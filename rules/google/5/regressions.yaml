# Faults of a few 5.x releases, which a bump to 5.45 passes over.
rules:
  - name: function-environment-unknown
    title: 'Cloud Functions: a variable that is unknown in the plan fails the apply'
    kind: known-after-apply
    impact: silent
    regression: true
    since: '5.38.0'
    until: '5.42.0'
    resource: google_cloudfunctions2_function
    path: service_config.environment_variables
    message: A value here may be unknown until the apply, which provider 5.38 then fails with an inconsistent final plan.
    remedy: Choose a later release.
    guide: omitted

  - name: stream-write-mode
    title: 'Datastream: a BigQuery destination needs `merge` or `append_only`'
    kind: present
    regression: true
    since: '5.39.0'
    until: '5.39.1'
    resource: google_datastream_stream
    path: destination_config.bigquery_destination_config
    unless: [path: bigquery_destination_config.merge, path: bigquery_destination_config.append_only]
    message: Provider 5.39.0 needs a `merge` or an `append_only` block here.
    remedy: Choose a later release. Adding either block replaces the stream.
    guide: omitted
    proof: From the provider's source and changelog. conda-forge has no build of that release.
