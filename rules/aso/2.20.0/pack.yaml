format: 2
id: aso-2.20.0
version: 2.20.0
summary: >-
  No manifest breaks, but the old Redis Enterprise versions are due to go in 2.21.
proof: >-
  Read from the API types in ASO's source at this release and the one before. They show no difference that breaks a manifest.
guide:
  title: ASO v2.20.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.20.0.md
  file: aso-2.20.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.20.0.md
    sha256: 0f3a1e02b454168cb4e65a15402b0466c31b84fc7237d4a556c5c52a69e7432e

manual:
  - title: Redis Enterprise versions that are due to go
    ifPresent: RedisEnterprise*
    text: Move `RedisEnterprise` and `RedisEnterpriseDatabase` from `v1api20210301` and `v1api20230701` to `v1api20250401` before 2.21.
    guide: { heading: Redis Enterprise }
    correction: The guide names `v20250401`, which ASO serves only from 2.21.0. `v1api20250401` is the same API.
