format: 2
id: aso-2.0.0-beta.5
version: 2.0.0-beta.5
deployBeforeNext: >-
  ASO 2.0.0 can be installed only over beta.5, and `asoctl clean crds` must run while beta.5 is in the cluster.
summary: >-
  One free-form field of `VirtualMachineScaleSet` gains a schema.
proof: >-
  Confirmed with the real CRDs. A Kubernetes API server with strict validation accepts each rule's example with the
  beta.4 CRDs, rejects it with those of beta.5, and accepts it there once fixed.
guide:
  title: ASO v2.0.0-beta.5, which has no guide to breaking changes
  page: https://github.com/Azure/azure-service-operator/releases/tag/v2.0.0-beta.5

rules:
  - name: scale-set-key-vault-id
    title: 'Scale set: `sourceVault.id` is now `sourceVault.reference.armId`'
    kind: moved
    group: compute.azure.com
    object: VirtualMachineScaleSet
    versions: v1beta20220301
    path: spec.virtualMachineProfile.extensionProfile.extensions[].protectedSettingsFromKeyVault.sourceVault.id
    to: spec.virtualMachineProfile.extensionProfile.extensions[].protectedSettingsFromKeyVault.sourceVault.reference.armId
    pattern: '(?i)^(/subscriptions/[^/]+(/resourcegroups/[^/]+)?)?/providers/[^/]+(/[^/]+/[^/]+)+$'
    safety: safe
    message: The `id` of a `sourceVault` is `reference.armId` from ASO 2.0.0-beta.5.
    details: '`protectedSettingsFromKeyVault` took anything before. Now `kubectl apply` rejects `id`.'
    remedy: Moves the value to `reference.armId`.

  - name: scale-set-key-vault-key
    title: 'Scale set: `protectedSettingsFromKeyVault` takes only two keys'
    kind: keys-restricted
    group: compute.azure.com
    object: VirtualMachineScaleSet
    versions: v1beta20220301
    path: spec.virtualMachineProfile.extensionProfile.extensions[].protectedSettingsFromKeyVault
    allowed: [secretUrl, sourceVault]
    message: '`protectedSettingsFromKeyVault` takes only `secretUrl` and `sourceVault` from ASO 2.0.0-beta.5.'
    details: '`kubectl apply` rejects any other key.'
    remedy: Deletes the key and its value.

  - name: 'scale-set-key-vault-{{id}}-required'
    title: 'Scale set: `protectedSettingsFromKeyVault` now requires `{{key}}`'
    kind: required
    group: compute.azure.com
    object: VirtualMachineScaleSet
    versions: v1beta20220301
    path: 'spec.virtualMachineProfile.extensionProfile.extensions[].protectedSettingsFromKeyVault.{{key}}'
    message: '`protectedSettingsFromKeyVault` requires `{{key}}` from ASO 2.0.0-beta.5.'
    details: The API server rejects a manifest without it.
    rows:
      - with: { id: secret-url, key: secretUrl }
        remedy: Add the address of the secret in the vault.
      - with: { id: source-vault, key: sourceVault }
        inner: reference.armId
        remedy: Add a `reference` to the vault that holds the secret.
