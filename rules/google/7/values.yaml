rules:
  - kind: required
    path: '{{path}}'
    validFrom: any
    message: '`{{path}}` is required from provider 7.0.'
    remedy: Set it to what the object has now.
    rows:
      - name: function-event-type
        title: 'Cloud Functions: `event_trigger.event_type` is required'
        resource: google_cloudfunctions2_function
        with: { path: event_trigger.event_type }
        guide: { heading: event_trigger.event_type }
      - name: extension-scheme
        title: 'Traffic extensions: `load_balancing_scheme` is required'
        resource: google_network_services_lb_traffic_extension
        choices: [EXTERNAL_MANAGED, INTERNAL_MANAGED]
        forbidden: ['']
        with: { path: load_balancing_scheme }
        guide: { heading: load_balancing_scheme }
      - name: vertex-metadata
        title: 'Vertex AI: an index needs `metadata`'
        resource: google_vertex_ai_index
        block: true
        with: { path: metadata }
        guide: { heading: metadata.config }
      - name: vertex-metadata-config
        title: 'Vertex AI: an index needs `metadata.config`'
        resource: google_vertex_ai_index
        block: true
        with: { path: metadata.config }
        guide: { heading: metadata.config }

  - name: sql-password-version
    title: 'Cloud SQL: `password_wo` needs `password_wo_version`'
    kind: required
    resource: google_sql_user
    path: password_wo_version
    when: [{ path: password_wo, written: true }]
    new: 1
    risk: the next apply sets the password again
    validFrom: any
    message: Provider 7.0 needs `password_wo_version` beside `password_wo`.
    remedy: Writes version 1. The next apply then sets the password again, to the current value of `password_wo`.
    guide: { heading: password_wo_version }

  - name: notification-topic-host
    title: "Cloud Storage: a notification's `topic` cannot include the host"
    kind: value-restricted
    resource: google_storage_notification
    path: topic
    prefix: //pubsub.googleapis.com/
    strip: { safety: safe }
    validFrom: any
    message: Provider 7.0 rejects a `topic` that starts with `//pubsub.googleapis.com/`.
    remedy: Removes the host. It is the same topic.
    guide: { heading: Field Format }

  - name: '{{job}}-{{end}}-slash'
    title: "Storage Transfer: a {{job}}'s {{end}} `path` cannot start with a slash"
    kind: value-restricted
    resource: google_storage_transfer_job
    path: '{{job}}_spec.gcs_data_{{end}}.path'
    prefix: /
    strip: { safety: review }
    risk: the job then reads or writes other objects
    validFrom: any
    message: Provider 7.0 rejects a `path` that starts with a slash.
    remedy: Removes the slash, which changes the prefix of the objects that the job reads or writes.
    guide: { heading: [google_storage_transfer_job, path] }
    rows:
      - with: { job: transfer, end: source }
      - with: { job: transfer, end: sink }
      - with: { job: replication, end: source }
      - with: { job: replication, end: sink }
