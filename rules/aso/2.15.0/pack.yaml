format: 2
id: aso-2.15.0
version: 2.15.0
target: 2.15.1
summary: >-
  Three fields must now look like URLs.
proof: >-
  Read from the API types in ASO's source at this release and the one before. The CRDs of the two releases were not
  compared. Outside CI, a Kubernetes API server with the CRDs of a downstream build of 2.19 rejected each example, and
  accepted each fixed one.
guide:
  title: ASO v2.15.0 breaking changes
  page: https://github.com/Azure/azure-service-operator/blob/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.15.0.md
  file: aso-2.15.0.md
  download:
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/docs/hugo/content/guide/breaking-changes/breaking-changes-v2.15.0.md
    sha256: 0be44768ea8a4f519a8b740064c9fb4289b6977c4bade795a4f333b668dc6aba

rules:
  - name: '{{id}}'
    title: '{{kind}}: `{{field}}` must be a URL'
    kind: value-restricted
    group: '{{group}}.azure.com'
    object: '{{kind}}'
    path: 'spec.{{field}}'
    pattern: '^[a-zA-Z][a-zA-Z0-9+-.]*:[^\s]*$'
    message: '`{{field}}` of `{{kind}}` must be a URL with a scheme from ASO 2.15.0.'
    details: The API server now rejects what Azure rejected already.
    remedy: Write the whole URL, with its scheme and without spaces.
    guide: { heading: Breaking changes, row: '{{group}}' }
    rows:
      - with: { id: flux-configuration-oci-url, group: kubernetesconfiguration, kind: FluxConfiguration, field: ociRepository.url }
      - with: { id: federated-credential-issuer, group: managedidentity, kind: FederatedIdentityCredential, field: issuer }
      - with: { id: ml-connection-auth-url, group: machinelearningservices, kind: WorkspacesConnection, field: properties.oAuth2.credentials.authUrl }
        title: 'WorkspacesConnection: `authUrl` must be an `http` or `https` URL'
        pattern: '^https?://[^\s]+$'
        message: '`authUrl` of `WorkspacesConnection` must be an `http` or `https` URL from ASO 2.15.0.'

manual:
  - title: Clusters with only a few of the CRDs
    text: >-
      There, 2.15.0 can fail to reconcile with "Secret is not cached", so install 2.15.1. The same error for a
      ConfigMap can occur up to 2.17.
    guide: omitted
