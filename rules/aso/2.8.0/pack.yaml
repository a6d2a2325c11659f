format: 2
id: aso-2.8.0
version: 2.8.0
runbook: ../shared/runbook.ts
summary: >-
  A cluster's Windows password moves into a Secret, and an empty sync period no longer turns syncing off.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.8.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.8.0.md
  file: aso-2.8.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.8.0.md
    sha256: 86a7475682635babfeb74059a8166d7230ed79407fda7ec4549fd67bd5d6f843

rules:
  - name: managed-cluster-windows-password
    title: 'AKS: `windowsProfile.adminPassword` now refers to a Secret'
    kind: value-became-secret
    group: containerservice.azure.com
    object: ManagedCluster
    path: spec.windowsProfile.adminPassword
    message: '`windowsProfile.adminPassword` is a reference to a Secret from ASO 2.8.0, no longer the value itself.'
    details: The API server rejects the old form. An object that is stored with it must be deleted before the upgrade and applied again after it.
    remedy: Moves the value into a new Secret beside the object and refers to that. The value is still in the file, so seal the Secret or move it to your secret store.
    guide: { heading: adminPassword }
    correction: The path is `spec.windowsProfile.adminPassword`. There is no `properties` level.
    labels: { Timing: migrate immediately }
    recreate: true

  - name: empty-sync-period
    title: 'ASO: an empty `AZURE_SYNC_PERIOD` no longer turns syncing off'
    kind: value-restricted
    impact: silent
    group: ''
    object: Secret
    versions: v1
    path: stringData.AZURE_SYNC_PERIOD
    minLength: 1
    new: never
    message: An empty `AZURE_SYNC_PERIOD` means the default period from ASO 2.8.0, where it meant never.
    details: ASO starts to compare every resource with Azure at intervals, and undoes changes that were made there.
    remedy: Writes `never`, which keeps syncing off. Releases before 2.8.0 do not know that word, so roll it out with the upgrade.
    guide: { heading: AZURE_SYNC_PERIOD }
    proof: Not a change of schema, so no CRD confirms it.

manual:
  - title: A sync period set outside these files
    text: If the operator's settings come from a secret store, a sealed Secret or a file that is not in the repository, look there for an empty `AZURE_SYNC_PERIOD`.
    guide: { heading: AZURE_SYNC_PERIOD }
  - title: A change that 2.9.0 makes
    ifPresent: v1api20230202preview
    text: The `v1api20230202preview` version of the AKS kinds goes. `aso-2.9.0/aks-preview-api-version` finds it.
    guide: { heading: [Upcoming, v20230202preview] }
