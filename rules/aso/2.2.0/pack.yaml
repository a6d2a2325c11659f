format: 2
id: aso-2.2.0
version: 2.2.0
runbook: ../shared/runbook.ts
summary: >-
  The secret of a cluster's service principal moves into a Secret.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.2.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.2.0.md
  file: aso-2.2.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.2.0.md
    sha256: fe919499e36fcfd59843471dbd73da608786a2b64e28e33c82fa4cff5d370bf7

rules:
  - name: managed-cluster-service-principal-secret
    title: 'AKS: `servicePrincipalProfile.secret` now refers to a Secret'
    kind: value-became-secret
    group: containerservice.azure.com
    object: ManagedCluster
    path: spec.servicePrincipalProfile.secret
    message: '`servicePrincipalProfile.secret` is a reference to a Secret from ASO 2.2.0, no longer the value itself.'
    details: The API server rejects the old form. An object that is stored with it must be deleted before the upgrade and applied again after it.
    remedy: Moves the value into a new Secret beside the object and refers to that. The value is still in the file, so seal the Secret or move it to your secret store.
    guide: { heading: SecretReference }
    labels: { Timing: migrate immediately }
    recreate: true

manual:
  - title: Status fields that are gone
    ifPresent: [machinelearningservices.azure.com, synapse.azure.com]
    text: Four password and key fields leave the status of Machine Learning and Synapse kinds. They were always empty, so only a script that names them can notice.
    guide: { heading: Status properties }
