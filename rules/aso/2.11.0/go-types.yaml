rules:
  - name: go-name-removed
    title: 'Go: a type, constant or field of the API was removed'
    language: go
    kind: ../shared/go-names.ts
    message: Some Go packages of the API lose types, constants or fields.
    remedy: Most types were only renamed. Look up the type of the field that you give it to.
    proof: The Go source of this release was compared with that of 2.10.0.
    guide: omitted
    packages:
      network/v1api20201101: [RouteTablesRoute_Spec.HasBgpOverride]
      network/v1api20220701:
        [ApplicationGatewaySubResource, ApplicationGatewaySubResource_STATUS, BastionHostSubResource,
        DnsresolverSubResource, DnsresolverSubResource_STATUS, PublicIpPrefixSubResource,
        PublicIpPrefixSubResource_STATUS]

  - name: go-arm-type
    title: 'Go: the `_ARM` types moved to packages of their own'
    language: go
    kind: ./go-arm-types.ts
    message: From ASO 2.11.0, this is in the package `arm` below the version's, without `_ARM` in its name.
    proof: The Go source of this release was compared with that of 2.10.0.
    guide: omitted
