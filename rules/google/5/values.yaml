rules:
  - name: routine-type
    title: 'BigQuery: `routine_type` is required'
    kind: required
    resource: google_bigquery_routine
    path: routine_type
    forbidden: ['']
    choices: [SCALAR_FUNCTION, PROCEDURE, TABLE_VALUED_FUNCTION]
    validFrom: any
    message: '`routine_type` is required from provider 5.0.'
    remedy: Set the type that the routine has now. Any other replaces it.
    guide: { heading: routine_type }

  - name: function-location
    title: 'Cloud Functions: `location` is required'
    kind: required
    resource: google_cloudfunctions2_function
    path: location
    validFrom: any
    message: '`location` is required from provider 5.0.'
    remedy: Set the function's region.
    guide: { heading: [google_cloudfunctions2_function, location] }

  - name: metric-{{slug}}
    title: 'Log-based metrics: `{{block}}.{{argument}}` is required'
    kind: required
    resource: google_logging_metric
    path: bucket_options.{{block}}.{{argument}}
    blank: 0
    validFrom: any
    message: '`{{argument}}` is required in `{{block}}` from provider 5.0.'
    remedy: Set the number that the metric should use.
    guide: { heading: bucket_options }
    rows:
      - with: { slug: linear-count, block: linear_buckets, argument: num_finite_buckets }
      - with: { slug: linear-width, block: linear_buckets, argument: width }
      - with: { slug: linear-offset, block: linear_buckets, argument: offset }
      - with: { slug: exponential-count, block: exponential_buckets, argument: num_finite_buckets }
      - with: { slug: exponential-growth, block: exponential_buckets, argument: growth_factor }
      - with: { slug: exponential-scale, block: exponential_buckets, argument: scale }

  - name: vertex-delta-uri
    title: 'Vertex AI: `contents_delta_uri` is required'
    kind: required
    resource: google_vertex_ai_index
    path: metadata.contents_delta_uri
    until: '6.15.0'
    validFrom: any
    message: '`metadata.contents_delta_uri` is required from provider 5.0.'
    remedy: Set the Cloud Storage folder that holds the index's data.
    guide: omitted

  - name: node-group-initial
    title: 'Sole-tenant node groups: a new one needs a size or an autoscaling policy'
    kind: required
    impact: silent
    resource: google_compute_node_group
    path: initial_size
    blank: 1
    unless: [path: autoscaling_policy, path: size]
    validFrom: any
    message: Provider 5.0 cannot create a node group without `initial_size` or `autoscaling_policy`.
    details: The module validates, and an existing group is unaffected.
    remedy: Set the number of nodes to start with.
    guide: { heading: One of initial_size }

  - name: looker-modeler
    title: 'Looker: the `LOOKER_MODELER` edition was removed'
    kind: value-restricted
    resource: google_looker_instance
    path: platform_edition
    forbidden: [LOOKER_MODELER]
    choices:
      - LOOKER_CORE_TRIAL
      - LOOKER_CORE_STANDARD
      - LOOKER_CORE_STANDARD_ANNUAL
      - LOOKER_CORE_ENTERPRISE_ANNUAL
      - LOOKER_CORE_EMBED_ANNUAL
    message: The edition `LOOKER_MODELER` was removed in provider 5.0.
    remedy: Choose a `LOOKER_CORE` edition. A change of edition replaces the instance.
    guide: { heading: LOOKER_MODELER }

  - kind: ./table-schema.ts
    message: From provider 5.0, `schema` must be a JSON array without `null` in it.
    remedy: Correct the JSON. An empty string, which meant no schema, is removed.
    rows:
      - name: bq-schema-json
        title: "BigQuery: a table's `schema` must be a JSON array"
        path: schema
        guide: { heading: [google_bigquery_table, JSON array] }
      - name: bq-external-schema
        title: "BigQuery: an external table's `schema` must be a JSON array"
        path: external_data_configuration.schema
        guide: omitted

  - kind: conflict
    resource: google_bigquery_table
    until: '5.2.0'
    safety: none
    message: Provider 5.0 allows only one of `schema`, `view` and `materialized_view`.
    remedy: Upgrade straight to 5.2.0 or later.
    guide: omitted
    rows:
      - name: bq-view-schema
        title: 'BigQuery: a view cannot have a `schema`'
        path: schema
        against: [view, materialized_view]
      - name: bq-two-views
        title: 'BigQuery: `view` and `materialized_view` conflict'
        path: materialized_view
        against: view
