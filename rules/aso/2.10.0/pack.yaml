format: 2
id: aso-2.10.0
version: 2.10.0
runbook: ../shared/runbook.ts
summary: >-
  Keys, certificates and tokens of a Machine Learning compute move into Secrets.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.10.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.10.0.md
  file: aso-2.10.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.10.0.md
    sha256: 0794553aa3fe652ce6928bfd568bc59c1b8cb47ae9ad29aeba542d5a665aa709

rules:
  - name: ml-compute-ssl-key
    title: 'Machine Learning compute: `sslConfiguration.key` now refers to a Secret'
    kind: value-became-secret
    group: machinelearningservices.azure.com
    object: WorkspacesCompute
    path: spec.properties.aks.properties.sslConfiguration.key
    message: '`sslConfiguration.key` is a reference to a Secret from ASO 2.10.0, no longer the value itself.'
    details: The API server rejects the old form. An object that is stored with it must be deleted before the upgrade and applied again after it.
    remedy: Moves the value into a new Secret beside the object and refers to that. The value is still in the file, so seal the Secret or move it to your secret store.
    guide: { heading: WorkspacesCompute, keywords: [SslConfiguration.Key] }
    labels: { Timing: migrate immediately }
    recreate: true

  - name: ml-compute-ssl-certificate
    title: 'Machine Learning compute: `sslConfiguration.cert` now refers to a Secret'
    kind: value-became-secret
    group: machinelearningservices.azure.com
    object: WorkspacesCompute
    path: spec.properties.aks.properties.sslConfiguration.cert
    message: '`sslConfiguration.cert` is a reference to a Secret from ASO 2.10.0, no longer the value itself.'
    details: The API server rejects the old form. An object that is stored with it must be deleted before the upgrade and applied again after it.
    remedy: Moves the value into a new Secret beside the object and refers to that. The value is still in the file, so seal the Secret or move it to your secret store.
    guide: { heading: WorkspacesCompute, keywords: [SslConfiguration.Cert] }
    labels: { Timing: migrate immediately }
    recreate: true

  - name: ml-compute-ssh-private-key
    title: 'Machine Learning compute: `privateKeyData` now refers to a Secret'
    kind: value-became-secret
    group: machinelearningservices.azure.com
    object: WorkspacesCompute
    path:
      - spec.properties.virtualMachine.properties.administratorAccount.privateKeyData
      - spec.properties.hdInsight.properties.administratorAccount.privateKeyData
    message: '`administratorAccount.privateKeyData` is a reference to a Secret from ASO 2.10.0, no longer the value itself.'
    details: The API server rejects the old form. An object that is stored with it must be deleted before the upgrade and applied again after it.
    remedy: Moves the value into a new Secret beside the object and refers to that. The value is still in the file, so seal the Secret or move it to your secret store.
    guide: { heading: WorkspacesCompute, keywords: [PrivateKeyData] }
    labels: { Timing: migrate immediately }
    recreate: true

  - name: ml-compute-ssh-public-key
    title: 'Machine Learning compute: `publicKeyData` now refers to a Secret'
    kind: value-became-secret
    group: machinelearningservices.azure.com
    object: WorkspacesCompute
    path:
      - spec.properties.virtualMachine.properties.administratorAccount.publicKeyData
      - spec.properties.hdInsight.properties.administratorAccount.publicKeyData
    message: '`administratorAccount.publicKeyData` is a reference to a Secret from ASO 2.10.0, no longer the value itself.'
    details: The API server rejects the old form. An object that is stored with it must be deleted before the upgrade and applied again after it.
    remedy: Moves the value into a new Secret beside the object and refers to that. The value is still in the file, so seal the Secret or move it to your secret store.
    guide: { heading: WorkspacesCompute, keywords: [PublicKeyData] }
    labels: { Timing: migrate immediately }
    recreate: true

  - name: ml-compute-databricks-token
    title: 'Machine Learning compute: `databricksAccessToken` now refers to a Secret'
    kind: value-became-secret
    group: machinelearningservices.azure.com
    object: WorkspacesCompute
    path: spec.properties.databricks.properties.databricksAccessToken
    message: '`databricksAccessToken` is a reference to a Secret from ASO 2.10.0, no longer the value itself.'
    details: The API server rejects the old form. An object that is stored with it must be deleted before the upgrade and applied again after it.
    remedy: Moves the value into a new Secret beside the object and refers to that. The value is still in the file, so seal the Secret or move it to your secret store.
    guide: { heading: WorkspacesCompute, keywords: [DatabricksAccessToken] }
    labels: { Timing: migrate immediately }
    recreate: true

  - name: ml-workspace-encryption-status
    title: 'Machine Learning workspace: `encryption.status` was removed'
    kind: removed
    group: machinelearningservices.azure.com
    object: Workspace
    versions: v1api20210701
    path: spec.encryption.status
    safety: review
    message: '`Workspace` has no `encryption.status` from ASO 2.10.0.'
    details: It was required before, and switched encryption with your own key on or off. `kubectl apply` rejects the field.
    remedy: Deletes the field.
    guide: omitted
