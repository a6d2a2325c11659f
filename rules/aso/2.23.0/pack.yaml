format: 2
id: aso-2.23.0
version: 2.23.0
summary: >-
  No API version or field is removed. A PostgreSQL `User` must now have a `spec`.
proof: >-
  Read from the API types and the Helm chart in ASO's source at this release and the one before. Its release notes were
  not read, so a change of behaviour may be missing.
guide:
  title: ASO v2.23.0 release notes
  page: https://github.com/Azure/azure-service-operator/releases/tag/v2.23.0
