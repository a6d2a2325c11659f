format: 2
id: aso-2.4.0
version: 2.4.0
stop: true
summary: >-
  The `v1beta` versions are removed. Each has a `v1api` twin of the same date that takes the same fields.
proof: >-
  Read from the API types in ASO's source at this release and the one before. In 2.3.0 every beta version has a twin
  with the same schema and defaults, which sends the same fields to the same Azure API version. Real CRDs of both
  releases confirm it for three kinds. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13
  rejected each example, and accepted each fixed one.
guide:
  title: ASO v2.4.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.4.0.md
  file: aso-2.4.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.4.0.md
    sha256: bc6547e8c82e080ccf113254f37651136e3e80a13b07146a7f8ef652b19a2a4c

rules:
  - name: beta-api-version
    title: 'ASO: the `v1beta` versions were removed'
    kind: api-version-removed
    group:
      - appconfiguration.azure.com
      - authorization.azure.com
      - batch.azure.com
      - cache.azure.com
      - cdn.azure.com
      - compute.azure.com
      - containerinstance.azure.com
      - containerregistry.azure.com
      - containerservice.azure.com
      - dbformariadb.azure.com
      - dbformysql.azure.com
      - dbforpostgresql.azure.com
      - documentdb.azure.com
      - eventgrid.azure.com
      - eventhub.azure.com
      - insights.azure.com
      - keyvault.azure.com
      - machinelearningservices.azure.com
      - managedidentity.azure.com
      - network.azure.com
      - operationalinsights.azure.com
      - resources.azure.com
      - servicebus.azure.com
      - signalrservice.azure.com
      - storage.azure.com
      - subscription.azure.com
      - web.azure.com
    versions: v1beta2*
    to: v1api2*
    safety: safe
    validFrom: 2.0.0
    message: ASO 2.4.0 no longer serves the `v1beta` versions.
    details: The API server rejects the manifest, and a Kustomize patch whose target names the old version silently matches nothing.
    remedy: Changes the version to the `v1api` of the same date, which ASO serves from 2.0.0. It names the same object and the same Azure API, and no field changes.
    guide: { heading: Beta CRD versions }

  - name: mysql-user-api-version
    title: 'MySQL: `v1beta1` of `User` was removed'
    kind: api-version-removed
    group: dbformysql.azure.com
    versions: v1beta1
    to: v1
    safety: safe
    validFrom: 2.0.0
    message: ASO 2.4.0 no longer serves `v1beta1` of the MySQL `User`.
    details: The API server rejects the manifest.
    remedy: Changes the version to `v1`, which ASO serves from 2.0.0. No field changes.
    guide: { heading: Beta CRD versions }

rollout:
  - when: before
    title: Clear the stored beta versions
    text: Run `asoctl clean crds`, with the 2.4.0 release of `asoctl`, while ASO 2.3.0 is installed. Until then 2.4.0 cannot update the CRDs, whatever your manifests say.
    guide: { heading: Beta CRD versions, keywords: [asoctl clean crds, StoredVersions] }

manual:
  - title: API versions that a template fills in
    ifPresent: ['{{', '${']
    text: An `apiVersion` that a template puts together, or that comes from values or variables outside this repository, is not seen. Search those for `v1beta`, or check the rendered output.
