format: 2
id: aso-2.6.0
version: 2.6.0
runbook: ../shared/runbook.ts
summary: >-
  The protected settings of a scale set's extensions move into a Secret.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.6.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.6.0.md
  file: aso-2.6.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.6.0.md
    sha256: 13b6a65ca68e83b922219ff5da79588d3d49e6b4171078f69053b36af264bc3d

rules:
  - name: scale-set-protected-settings
    title: 'Scale set: `protectedSettings` now refers to a Secret'
    kind: value-became-secret
    group: compute.azure.com
    object: VirtualMachineScaleSet
    path: spec.virtualMachineProfile.extensionProfile.extensions[].protectedSettings
    form: map
    message: '`protectedSettings` is a reference to a Secret from ASO 2.6.0, no longer the value itself.'
    details: The API server rejects the old form. An object that is stored with it must be deleted before the upgrade and applied again after it.
    remedy: Moves the value into a new Secret beside the object and refers to that. The value is still in the file, so seal the Secret or move it to your secret store.
    guide: { heading: ProtectedSettings }
    correction: It was a map, not a string. The reference has only a `name`, and each key of the Secret is one setting.
    labels: { Timing: migrate immediately }
    recreate: true
