format: 2
id: aso-2.0.0
version: 2.0.0
stop: true
summary: >-
  The `v1alpha1api` versions are removed. Each has a `v1beta` twin of the same date that takes the same fields.
proof: >-
  The real CRDs of beta.3 to beta.5 confirm that every alpha version has a twin that takes all that it took, and an API
  server accepts the fixed examples with the last. The twins are in ASO's source from beta.0. In ASO's source at beta.5, twins send the same fields to the same Azure API
  version, and have the same defaults. What 2.0.0 serves is read from the API types in its source, not from its CRDs.
  Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13 rejected each example, and accepted
  each fixed one.
guide:
  title: ASO v2.0.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.0.0.md
  file: aso-2.0.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.0.0.md
    sha256: 2c92ef15f63de90c30f411d569fe116717f6ce770194a99badf2e9f9557b67ec

rules:
  - name: alpha-api-version
    title: 'ASO: the `v1alpha1api` versions were removed'
    kind: api-version-removed
    group:
      - authorization.azure.com
      - batch.azure.com
      - cache.azure.com
      - compute.azure.com
      - containerregistry.azure.com
      - containerservice.azure.com
      - dbformysql.azure.com
      - dbforpostgresql.azure.com
      - documentdb.azure.com
      - eventgrid.azure.com
      - eventhub.azure.com
      - insights.azure.com
      - managedidentity.azure.com
      - network.azure.com
      - operationalinsights.azure.com
      - resources.azure.com
      - servicebus.azure.com
      - signalrservice.azure.com
      - storage.azure.com
    versions: v1alpha1api*
    to: v1beta*
    safety: safe
    validFrom: 2.0.0-beta.0
    message: ASO 2.0.0 no longer serves the `v1alpha1api` versions.
    details: The API server rejects the manifest, and a Kustomize patch whose target names the old version silently matches nothing.
    remedy: Changes the version to the `v1beta` of the same date, which ASO serves from 2.0.0-beta.0. It names the same object and the same Azure API, and no field changes.
    guide: { heading: Alpha CRD versions }

  - name: '{{id}}-identities-map'
    title: '{{kind}} ({{group}}): user identities are now a list'
    kind: map-became-list
    group: '{{group}}.azure.com'
    object: '{{kind}}'
    path: spec.identity.userAssignedIdentities
    item: reference.armId
    safety: safe
    message: '`identity.userAssignedIdentities` of `{{kind}}` is a list of references from ASO 2.0.0, not a map.'
    details: The API server rejects a map.
    remedy: Turns each key, which is an identity's ARM id, into an item with that `reference.armId`. What stood under the keys was for Azure to fill in, and is deleted.
    guide: omitted
    rows:
      - with: { id: container-registry, group: containerregistry, kind: Registry }
      - with: { id: managed-cluster, group: containerservice, kind: ManagedCluster }
      - with: { id: ml-workspace, group: machinelearningservices, kind: Workspace }
      - with: { id: ml-workspaces-compute, group: machinelearningservices, kind: WorkspacesCompute }
      - with: { id: signalr, group: signalrservice, kind: SignalR }
      - with: { id: web-site, group: web, kind: Site }

rollout:
  - when: before
    title: Bring the cluster to beta.5
    text: Install beta.5 first. The Helm chart refuses to go to 2.0.0 from anything older.
    guide: { heading: Upgrades from releases prior }
  - when: before
    title: Clear the stored alpha versions
    text: Run `asoctl clean crds` while beta.5 is installed. Until then 2.0.0 cannot update the CRDs, whatever your manifests say.
    guide: { heading: Alpha CRD versions, keywords: [asoctl clean crds, StoredVersions] }

manual:
  - title: Scripts that read the state of a resource group
    ifPresent: ResourceGroup
    text: '`status.provisioningState` of a `ResourceGroup` is now `status.properties.provisioningState`. Look for it in JSONPath expressions and health checks.'
    guide: { heading: ResourceGroup Status }
