format: 2
id: aso-2.22.0
version: 2.22.0
summary: >-
  The MariaDB kinds are removed, an Entra group takes other membership types, and the operator's servers ask for TLS 1.3.
proof: >-
  Read from the guide, and from the API types in ASO's source at this release and at 2.20.0. No real CRDs confirm it.
guide:
  title: ASO v2.22.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/3529f910e2111609f933b951424c2ca006c710a1/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.22.0.md

rules:
  - name: mariadb-removed
    title: 'MariaDB: all kinds were removed'
    kind: api-version-removed
    group: dbformariadb.azure.com
    message: ASO 2.22.0 has no `dbformariadb.azure.com` kinds.
    details: Azure has retired the service, and ASO no longer reconciles these objects.
    remedy: Move the data to another database service, such as MySQL Flexible Server, and then delete the manifest.

  - name: security-group-membership-type
    title: 'Entra group: `enabled` and `enabledm365` are no longer membership types'
    kind: value-restricted
    group: entra.azure.com
    object: SecurityGroup
    path: spec.membershipType
    allowed: [assigned, assignedm365, dynamic, dynamicm365]
    message: '`membershipType` of a `SecurityGroup` cannot be `enabled` or `enabledm365` in ASO 2.22.0.'
    details: The API server rejects the manifest. ASO 2.20.0 took both words and treated them as `assigned`.
    remedy: Write `assigned` to keep the group as it is.
    proof: The API types take both words at 2.20.0 and neither at 2.22.0. The source of 2.21 was not read, so the change may be that release's.

manual:
  - title: Clients that speak only TLS 1.2
    text: They cannot reach the web hooks or the metrics any more. To let them, set `tlsMinVersion` to `VersionTLS12` in the Helm values, or `TLS_MIN_VERSION` in the operator's environment.
