rules:
  # These are not `breaks`, which would stay reported on 8.x, where a new load balancer is right to take the default.
  - name: '{{slug}}-scheme'
    title: '{{product}}: the scheme defaults to `EXTERNAL_MANAGED`'
    kind: default-changed
    impact: silent
    path: load_balancing_scheme
    old: EXTERNAL
    new: EXTERNAL_MANAGED
    safety: safe
    validFrom: any
    message: >-
      `load_balancing_scheme` defaults to `EXTERNAL_MANAGED` from provider 8.0. It was `EXTERNAL`, and the API refuses that
      change to an existing {{thing}}.
    details: >-
      The plan shows an update in place, and the apply fails. A classic load balancer can change its scheme only through
      Google's staged migration.
    remedy: Sets the old default explicitly, which keeps the classic load balancer.
    rows:
      - with: { slug: backend, product: Backend services, thing: backend service }
        resource: google_compute_backend_service
        guide: { heading: [google_compute_backend_service, load_balancing_scheme] }
      - with: { slug: forwarding-rule, product: Global forwarding rules, thing: forwarding rule }
        resource: google_compute_global_forwarding_rule
        guide: { heading: [google_compute_global_forwarding_rule, load_balancing_scheme] }

  - name: accelerator-zero-count
    title: 'Instances: `count = 0` now takes GPUs away'
    kind: present
    impact: silent
    resource: [google_compute_instance, google_compute_instance_from_template, google_compute_instance_from_machine_image]
    path: guest_accelerator.count
    when: [{ path: count, is: 0, possible: true }]
    message: Provider 8.0 may replace this instance, if it has a GPU while `count` is 0. 7.x ignored that difference.
    details: An instance that has no GPU shows no diff.
    remedy: Look for a replacement in the first plan. To keep the GPUs, write their number or leave the block out.
    guide: { heading: guest_accelerator }
    correction: Instances from templates and machine images change too. `guest_accelerator = []` has been rejected since 6.0.
