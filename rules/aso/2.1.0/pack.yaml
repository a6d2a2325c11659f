format: 2
id: aso-2.1.0
version: 2.1.0
summary: >-
  New CRDs are installed only on request, and credentials cannot come from another namespace.
proof: >-
  Not a change of schema, so no CRD confirms it. The check on the annotation is read from ASO's source at this
  release.
guide:
  title: ASO v2.1.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.1.0.md
  file: aso-2.1.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.1.0.md
    sha256: 77b2213ce6da346a729667b98bb6b5677829c4f4a2b9d50a8e8be37ee930ca96

rules:
  - name: credential-from-other-namespace
    title: 'ASO: `credential-from` cannot name a Secret in another namespace'
    kind: value-restricted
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
      - sql.azure.com
      - storage.azure.com
      - subscription.azure.com
      - synapse.azure.com
      - web.azure.com
    path: metadata.annotations.serviceoperator\.azure\.com/credential-from
    pattern: '^[^/]*$'
    message: '`credential-from` takes only the name of a Secret in the same namespace from ASO 2.1.0.'
    details: The API server accepts the object, but ASO stops reconciling it.
    remedy: Create the Secret in the object's own namespace, and give its name alone.
    guide: { heading: credential-from }

  - name: install-without-crd-pattern
    title: 'ASO: a fresh install needs `crdPattern`'
    language: shell
    kind: ./crd-pattern.ts
    impact: silent
    message: From ASO 2.1.0 the operator installs only the CRDs that match `crdPattern`, and this command gives none.
    details: A cluster that has ASO's CRDs keeps them. On a new cluster the operator exits at start.
    remedy: Add `--set crdPattern='resources.azure.com/*;…'`, with each group that you use.
    guide: { heading: no longer installs CRDs }

manual:
  - title: CRDs for new kinds
    text: CRDs that are installed already are kept up to date. Any other must match `crdPattern` in the Helm values, or the operator's `--crd-pattern` flag, and so must all of them on a fresh install.
    guide: { heading: no longer installs CRDs }
  - title: A change that 2.2.0 makes
    ifPresent: servicePrincipalProfile
    text: The service principal's secret of a `ManagedCluster` becomes a reference. `aso-2.2.0/managed-cluster-service-principal-secret` finds it.
    guide: { heading: [Upcoming, ServicePrincipalProfile] }
