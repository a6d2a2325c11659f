format: 2
id: aso-2.12.0
version: 2.12.0
summary: >-
  The operator's Deployment takes the `Recreate` strategy.
proof: >-
  Read from the Helm charts of this release and the one before, and from the manifest in ASO's source.
guide:
  title: ASO v2.12.0, which has no guide to breaking changes
  page: https://github.com/Azure/azure-service-operator/releases/tag/v2.12.0

rollout:
  - when: before
    title: Switch the operator's Deployment to `Recreate`
    text: >-
      Server-side apply, which Flux uses, rejects the new strategy while the Deployment in the cluster has its default
      `rollingUpdate`. Give `azureserviceoperator-controller-manager` the merge patch
      `{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}`.
