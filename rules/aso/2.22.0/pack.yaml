format: 2
id: aso-2.22.0
version: 2.22.0
summary: >-
  The MariaDB kinds are removed, and the operator's servers ask for TLS 1.3.
proof: >-
  Taken from the guide. No real CRDs confirm it.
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

manual:
  - title: Clients that speak only TLS 1.2
    text: They cannot reach the web hooks or the metrics any more. To let them, set `tlsMinVersion` to `VersionTLS12` in the Helm values, or `TLS_MIN_VERSION` in the operator's environment.
