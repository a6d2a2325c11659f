format: 2
id: aso-2.14.0
version: 2.14.0
summary: >-
  The path rules of an application gateway are written out in place.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.19 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.14.0, which has no guide to breaking changes
  page: https://github.com/Azure/azure-service-operator/releases/tag/v2.14.0

rules:
  - name: application-gateway-path-rule-reference
    title: "Application Gateway: a path rule's `reference` was removed"
    kind: removed
    group: network.azure.com
    object: ApplicationGateway
    versions: v1api20220701
    path: spec.urlPathMaps[].pathRules[].reference
    safety: none
    message: '`ApplicationGateway` has no `urlPathMaps[].pathRules[].reference` from ASO 2.14.0.'
    details: A path rule is now written out, with its `name`, `paths` and back end. `kubectl apply` rejects the field.
    remedy: Replace the reference with the rule that it points to.
