format: 2
id: aso-2.7.0
version: 2.7.0
summary: >-
  The operator serves its metrics over HTTPS by itself.
proof: >-
  Read from the Helm charts of this release and the one before.
guide:
  title: ASO v2.7.0, which has no guide to breaking changes
  page: https://github.com/Azure/azure-service-operator/releases/tag/v2.7.0

manual:
  - title: Whatever scrapes the operator's metrics
    text: >-
      They move from HTTP on port 8080 to HTTPS on 8443, and need the token of a service account that may get
      `/metrics`. The Helm values `metrics.secure` and `metrics.port` bring the old form back.
  - title: Settings for `kube-rbac-proxy`
    text: The operator's pod no longer has that container. Remove the patches and Helm values that name it.
