format: 2
id: aso-2.11.0
version: 2.11.0
summary: >-
  Go packages move, and two changes to CRDs are missing from the guide.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.11.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.11.0.md
  file: aso-2.11.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.11.0.md
    sha256: ebad8f6bb5a26c89d230aec4eeb758babc3733ce004d886f2d80d5ec0f946e9a

rules:
  - name: route-bgp-override
    title: 'Route table: `hasBgpOverride` was removed'
    kind: removed
    group: network.azure.com
    object: RouteTablesRoute
    versions: v1api20201101
    path: spec.hasBgpOverride
    safety: safe
    validFrom: any
    message: '`RouteTablesRoute` has no `hasBgpOverride` from ASO 2.11.0.'
    details: Azure only reports this value. `kubectl apply` rejects the field.
    remedy: Deletes the field.
    guide: omitted

  - name: scheduled-query-rule-azure-name
    title: 'Scheduled query rule: `azureName` must match a pattern'
    kind: value-restricted
    group: insights.azure.com
    object: ScheduledQueryRule
    versions: v1api20220615
    path: spec.azureName
    pattern: '^[^#<>%&:?/{}*]{1,260}$'
    message: The `azureName` of a `ScheduledQueryRule` takes at most 260 characters from ASO 2.11.0, and none of `#<>%&:?/{}*`.
    details: The API server rejects any other name.
    remedy: Choose another name. That makes a new rule in Azure.
    guide: omitted

manual:
  - title: Go code that imports ASO's ARM types
    text: Those types now lie in an `arm` package below each API version. Manifests are not affected.
    guide: { heading: subpackages }
  - title: AKS versions that are due to go
    ifPresent: [v1api20210501, v1api20231102preview, v1api20230201]
    text: The rules of `aso-2.16.0` and `aso-2.18.0` find them.
    guide: { heading: Deprecated managedclusters }
    correction: They stayed longer. `v1api20210501` and `v1api20231102preview` went in 2.16.0, and `v1api20230201` in 2.18.0.
