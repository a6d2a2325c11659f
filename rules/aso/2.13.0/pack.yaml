format: 2
id: aso-2.13.0
version: 2.13.0
summary: >-
  A Machine Learning registry can no longer use accounts of your own, and a SignalR replica needs a SKU.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the release before were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.13.0, which has no guide to breaking changes
  page: https://github.com/Azure/azure-service-operator/releases/tag/v2.13.0

rules:
  - name: ml-registry-own-container-registry
    title: 'Machine Learning registry: `userCreatedAcrAccount` was removed'
    kind: removed
    group: machinelearningservices.azure.com
    object: Registry
    versions: v1api20240401
    path: spec.regionDetails[].acrDetails[].userCreatedAcrAccount
    safety: review
    validFrom: any
    message: '`Registry` has no `regionDetails[].acrDetails[].userCreatedAcrAccount` from ASO 2.13.0.'
    details: Only a container registry that Azure creates can be used. `kubectl apply` rejects the field.
    remedy: Deletes the field and the settings in it.

  - name: ml-registry-own-storage-account
    title: 'Machine Learning registry: `userCreatedStorageAccount` was removed'
    kind: removed
    group: machinelearningservices.azure.com
    object: Registry
    versions: v1api20240401
    path: spec.regionDetails[].storageAccountDetails[].userCreatedStorageAccount
    safety: review
    validFrom: any
    message: '`Registry` has no `regionDetails[].storageAccountDetails[].userCreatedStorageAccount` from ASO 2.13.0.'
    details: Only a storage account that Azure creates can be used. `kubectl apply` rejects the field.
    remedy: Deletes the field and the settings in it.

  - name: signalr-replica-sku-required
    title: 'SignalR replica: `sku` is now required'
    kind: required
    group: signalrservice.azure.com
    object: Replica
    versions: v1api20240301
    path: spec.sku
    when: [path: location, path: owner]
    inner: name
    message: A SignalR `Replica` requires `sku` from ASO 2.13.0.
    details: The API server rejects a manifest without it.
    remedy: Add a `sku` with the `name` that the replica has in Azure.
