format: 2
id: aso-2.0.0-beta.4
version: 2.0.0-beta.4
stop: true
runbook: ../shared/runbook.ts
actions: ../shared/actions.ts
deployBeforeNext: Objects with a key marked "migrate immediately" must be deleted before this release is installed and applied again after it.
summary: >-
  The CRDs of 66 kinds change in 162 places while every `apiVersion` stays the same, so nothing in a manifest says
  which side of the upgrade it is written for. The `v1alpha1api` and `v1beta` versions of a kind break alike.
proof: >-
  Confirmed with the real CRDs. A Kubernetes API server with strict validation accepts each rule's example with the
  beta.3 CRDs, rejects it with those of beta.4, and accepts it there once fixed. Nothing was run against Azure.
guide:
  title: ASO v2.0.0-beta.4 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.0.0-beta.4.md
  file: aso-2.0.0-beta.4.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.0.0-beta.4.md
    sha256: fb5c961ca6255c2d45c98fb11642c0fde569791735c2c9d5012d6e7d86fd2af8

manual:
  - title: Objects that exist only in the cluster
    text: >-
      An object with an old key must be migrated even if no file describes it. Export such objects with the command
      in the runbook of `breakwater plan`, and check the export: Breakwater reads it like any manifest.
    guide: { heading: Immediate migration required }
    correction: >-
      Kubernetes deletes an object's dependents with it, and ASO then deletes them in Azure unless they have the
      `skip` annotation too. Annotate and save every descendant first, as the runbook of `breakwater plan` does.
  - title: Objects that can wait
    text: >-
      Findings marked "upgrade when modified" do not hold up the upgrade, but the next apply of such a manifest fails.
      A GitOps controller applies all the time, so fix them first if you use one.
    guide: { heading: Upgrade when modified }
  - title: Values that a template fills in
    ifPresent: ['{{', '${']
    text: >-
      Allowed values and patterns are checked only where the value is written out. Render charts with `helm template`
      and check the output too.
    guide: { heading: Types of breaking changes, row: Enumeration }
    correction: There is no `KubernetesCluster` kind, and `kubernetesVersion` on `ManagedCluster` still takes any string.
  - title: Subresources
    ifPresent: VirtualNetworkGateway
    text: Nothing needs checking. No field became a kind of its own in this release.
    guide: { heading: Types of breaking changes, row: Subresource }
    correction: The example is a plain rename, which `virtual-network-gateway-extended-location` finds.
