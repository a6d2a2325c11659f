format: 2
id: aso-2.17.0
version: 2.17.0
summary: >-
  The preview version of the Fleet kinds is removed.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.19 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.17.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.17.0.md
  file: aso-2.17.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.17.0.md
    sha256: 23b629ada3b515b15a62616390657366e070acde9644c40336592fecb95b2fd1

rules:
  - name: fleet-preview-api-version
    title: 'AKS Fleet: `v1api20230315preview` was removed'
    kind: api-version-removed
    group: containerservice.azure.com
    versions: v1api20230315preview
    to: v1api20250301
    safety: review
    validFrom: 2.16.0
    message: ASO 2.17.0 no longer serves `v1api20230315preview` of the Fleet kinds.
    details: The API server rejects a manifest that names a version which is not served.
    remedy: Changes the version to `v1api20250301`, which takes every field of the preview. It is another Azure API, whose defaults may differ.
    guide: { keywords: [Removed, Fleet] }
    correction: Manifests write the version as `v1api20230315preview`.

rollout:
  - when: before
    title: Clear the removed versions that are still stored
    text: If you install the CRDs yourself, run `asoctl clean crds` before the upgrade, since a CRD cannot drop a version that is listed in its `status.storedVersions`.
    guide: { keywords: [Removed, Fleet] }

manual:
  - title: Versions that are due to go
    ifPresent: [v1api20230201, v1api20231001, v1api20240402preview]
    text: The rules of `aso-2.18.0` and `aso-2.19.0` find them.
    guide: { heading: Upcoming }
