rules:
  - name: provider-empty-{{slug}}
    title: 'Provider block: an empty `{{argument}}` is rejected'
    kind: value-restricted
    provider: true
    path: '{{argument}}'
    forbidden: ['']
    delete: { safety: safe }
    validFrom: '4.84.0'
    message: Provider 5.0 rejects an empty `{{argument}}`.
    details: >-
      Provider 4.84 treats an empty string as not set. In early 4.x releases it also kept variables such as
      `GOOGLE_PROJECT` from applying, so the fix waits for 4.84.
    remedy: Removes the argument, which is what the empty string meant.
    guide: { heading: empty strings are handled }
    correction: >-
      Seven arguments fail, and already in `terraform validate`: `credentials`, `access_token`,
      `impersonate_service_account`, `project`, `billing_project`, `region` and `zone`.
    rows:
      - with: { slug: credentials, argument: credentials }
      - with: { slug: access-token, argument: access_token }
      - with: { slug: impersonation, argument: impersonate_service_account }
      - with: { slug: project, argument: project }
      - with: { slug: billing-project, argument: billing_project }
      - with: { slug: region, argument: region }
      - with: { slug: zone, argument: zone }

  - name: provider-maybe-empty-{{slug}}
    title: 'Provider block: `{{argument}}` may be empty, which is rejected'
    kind: value-restricted
    impact: silent
    provider: true
    path: '{{argument}}'
    forbidden: ['']
    possible: true
    delete: { safety: safe }
    validFrom: '4.84.0'
    message: '`{{argument}}` may be an empty string here, which provider 5.0 no longer ignores.'
    details: The module still validates. A plan fails whenever the value turns out to be empty.
    remedy: Turns the empty string into `null`.
    guide: { heading: empty strings are handled }
    rows:
      - with: { slug: credentials, argument: credentials }
      - with: { slug: access-token, argument: access_token }
      - with: { slug: impersonation, argument: impersonate_service_account }
      - with: { slug: project, argument: project }
      - with: { slug: billing-project, argument: billing_project }
      - with: { slug: region, argument: region }
      - with: { slug: zone, argument: zone }

  - name: '{{slug}}-endpoint'
    title: 'Provider block: `{{argument}}` was removed'
    kind: removed
    provider: true
    path: '{{argument}}'
    safety: safe
    validFrom: '5.0.0'
    message: '`{{argument}}` was removed in provider 5.0, with its product.'
    remedy: Removes the argument. No resource is left that would use it.
    guide: omitted
    rows:
      - with: { slug: cloudiot, argument: cloud_iot_custom_endpoint }
      - with: { slug: gameservices, argument: game_services_custom_endpoint }

  - name: location-default
    title: 'GKE and Notebooks: `location` defaults to the region, not the zone'
    kind: ./location-default.ts
    impact: silent
    message: Without `location`, provider 5.0 uses the provider's region. 4.x used its zone.
    details: >-
      A new cluster becomes regional, with nodes in several zones, and a lookup searches the region instead of the zone.
    remedy: Writes the provider's zone as `location`, or its region to accept the change.
    guide: { heading: When you may need to take action }
    correction: The fallback changes whenever the provider has both a region and a zone, even if the zone is in the region.
