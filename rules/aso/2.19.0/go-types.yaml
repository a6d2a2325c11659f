rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.18.0.
    guide: omitted
    packages:
      insights/v1api20221001: [WebhookNotification_STATUS.ServiceUri]
      insights/v1api20230101: [AutomationRunbookReceiver_STATUS.ServiceUri, WebhookReceiver_STATUS.ServiceUri]
      network/v1api20201101:
        [VpnClientConfiguration_STATUS.RadiusServerSecret, RadiusServer_STATUS.RadiusServerSecret]
      network/v1api20240301:
        [VpnClientConfiguration_STATUS.RadiusServerSecret, RadiusServer_STATUS.RadiusServerSecret]

  - name: go-secret-field
    title: 'Go: a field became a `*genruntime.SecretReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.SecretReference'
    message: Some fields of the Go types change from `*string` to `*genruntime.SecretReference`.
    proof: The Go source of this release was compared with that of 2.18.0.
    guide: omitted
    packages:
      network/v1api20201101: [VpnClientConfiguration.RadiusServerSecret, RadiusServer.RadiusServerSecret]
      network/v1api20240301: [VpnClientConfiguration.RadiusServerSecret, RadiusServer.RadiusServerSecret]

  - name: go-reference-field
    title: 'Go: a field became a `*genruntime.WellKnownResourceReference`'
    language: go
    kind: ../shared/go-field-types.ts
    to: '*genruntime.WellKnownResourceReference'
    message: Some fields of the Go types change from `*genruntime.ResourceReference` to `*genruntime.WellKnownResourceReference`.
    proof: The Go source of this release was compared with that of 2.18.0.
    guide: omitted
    packages:
      network/v1api20220701: [PrivateLinkServiceConnection.PrivateLinkServiceReference]
      network/v1api20240301: [PrivateLinkServiceConnection.PrivateLinkServiceReference]
