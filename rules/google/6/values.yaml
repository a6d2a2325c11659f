rules:
  - name: backend-iap-enabled
    title: 'Backend services: an `iap` block needs `enabled`'
    kind: required
    resource: [google_compute_backend_service, google_compute_region_backend_service]
    path: iap.enabled
    new: true
    safety: safe
    reviewIf: [{ path: /iap, varies: true }]
    risk: an empty `for_each` no longer switches IAP off
    validFrom: '6.0.0'
    message: An `iap` block needs `enabled` from provider 6.0.
    details: >-
      Leaving the block out switched IAP off, and now leaves it as it is. In place of a dynamic block, write a static one
      with the condition in `enabled`.
    remedy: Writes `true`, which is what the block's presence meant.
    guide: { heading: iap.enabled }

  - name: gke-enable-relay
    title: 'GKE: `enable_relay` is required'
    kind: required
    resource: google_container_cluster
    path: monitoring_config.advanced_datapath_observability_config.enable_relay
    unless: [path: relay_mode]
    new: false
    safety: safe
    validFrom: '5.17.0'
    message: '`enable_relay` is required from provider 6.0.'
    remedy: Writes `false`, the old default.
    guide: { heading: relay_mode, keywords: [required field] }

  - kind: conflict
    title: 'VPC Access: `{{bound}}_throughput` {{verb}} with `{{bound}}_instances`'
    resource: google_vpc_access_connector
    path: '{{bound}}_throughput'
    against: '{{bound}}_instances'
    safety: safe
    onlyWithBump: true
    validFrom: any
    message: Provider 6.0 rejects `{{bound}}_throughput` beside `{{bound}}_instances`.
    details: Make this edit together with the upgrade. On 5.x the default would take its place and replace the connector.
    remedy: Removes the throughput wherever the number of instances is set, because the API goes by that number.
    guide: { heading: Conflicting field }
    rows:
      - { name: connector-min-conflict, with: { bound: min, verb: conflicts }, possible: false }
      - { name: connector-max-conflict, with: { bound: max, verb: conflicts }, possible: false }
      - { name: connector-min-maybe-conflict, with: { bound: min, verb: may conflict }, possible: true, impact: silent }
      - { name: connector-max-maybe-conflict, with: { bound: max, verb: may conflict }, possible: true, impact: silent }

  - name: subscription-empty-filter
    title: 'Pub/Sub: an empty `filter` is rejected'
    kind: value-restricted
    until: '6.1.0'
    resource: google_pubsub_subscription
    path: filter
    forbidden: ['']
    delete: { safety: safe }
    validFrom: any
    message: Provider 6.0 rejects an empty `filter`.
    remedy: Removes the argument, which means the same.
    guide: omitted

  - name: view-required-field
    title: 'BigQuery: a view cannot have a `REQUIRED` field'
    kind: ./view-required-field.ts
    impact: silent
    message: Provider 6.0 refuses to create a view whose `schema` has a `REQUIRED` field.
    details: The module validates, and an existing view is unaffected until it is created again.
    remedy: Make the field `NULLABLE`.
    guide: { heading: View creation }

  - name: '{{slug}}-label-empty-value'
    title: '{{product}}: a label with an empty value is no longer sent'
    kind: map-entry
    impact: silent
    old: ''
    choices: [_, 'true']
    message: From provider 6.0 these labels work like the others, which are not sent when their value is empty.
    remedy: Gives the label a value.
    guide: omitted
    rows:
      - { with: { slug: gke, product: GKE }, resource: google_container_cluster, path: resource_labels }
      - { with: { slug: edge, product: Edge networks }, resource: [google_edgenetwork_network, google_edgenetwork_subnet], path: labels }
