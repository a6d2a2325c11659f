format: 2
id: aso-2.3.0
version: 2.3.0
deployBeforeNext: >-
  `asoctl clean crds` must run while 2.3.0 is in the cluster, or 2.4.0 cannot update the CRDs.
summary: >-
  The name of an Event Hubs namespace gains a pattern, and the Helm chart adds network policies.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.13 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.3.0, which has no guide to breaking changes
  page: https://github.com/Azure/azure-service-operator/releases/tag/v2.3.0

rules:
  - name: eventhub-namespace-azure-name
    title: "Event Hubs: a namespace's `azureName` must match a pattern"
    kind: value-restricted
    group: eventhub.azure.com
    object: Namespace
    path: spec.azureName
    pattern: '^[a-zA-Z][a-zA-Z0-9-]{6,50}[a-zA-Z0-9]$'
    message: The `azureName` of an Event Hubs `Namespace` must be 8 to 52 letters, digits and dashes from ASO 2.3.0. It must start with a letter and must not end in a dash.
    details: The API server rejects any other name. Azure itself allows six characters, so a name that is in use may be rejected.
    remedy: A namespace cannot be renamed. Create another, or manage this one without ASO.

manual:
  - title: Network policies from the Helm chart
    text: >-
      The chart now adds them unless `networkPolicies.enable` is false. Where they are enforced, the operator can
      connect only to ports 53, 443, 3306, 5432 and `networkPolicies.kubernetesApiPort`, which is 6443. A proxy on
      another port is cut off.
  - title: Event Hubs namespaces without an `azureName`
    ifPresent: eventhub.azure.com
    text: ASO takes such a namespace's Azure name from `metadata.name`, which must then fit the same pattern.
