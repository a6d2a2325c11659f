# What changes in the Kubernetes libraries with v0.28.
rules:
  - changedIn: k8s.io/api
    message: '{{what}} removed in k8s.io/api v0.28, which controller-runtime 0.16 needs.'
    rows:
      - name: network-policy-status
        title: 'Kubernetes API: a network policy has no `Status`'
        kind: field-removed
        types: [k8s.io/api/networking/v1.NetworkPolicy]
        fields: [Status]
        with: { what: '`NetworkPolicy.Status` was' }
        remedy: Delete the code. No cluster fills the status in.
      - name: claim-resize-status
        title: 'Kubernetes API: a claim''s `ResizeStatus` was removed'
        kind: field-removed
        types: [k8s.io/api/core/v1.PersistentVolumeClaimStatus]
        fields: [ResizeStatus]
        with: { what: '`ResizeStatus` was' }
        remedy: Read `AllocatedResourceStatuses`.
      - name: status-types
        title: 'Kubernetes API: the types of claims'' resizing and of policies'' status were removed'
        kind: symbol-removed
        symbols:
          - k8s.io/api/core/v1.PersistentVolumeClaimControllerExpansionFailed
          - k8s.io/api/core/v1.PersistentVolumeClaimControllerExpansionInProgress
          - k8s.io/api/core/v1.PersistentVolumeClaimNoExpansionInProgress
          - k8s.io/api/core/v1.PersistentVolumeClaimNodeExpansionFailed
          - k8s.io/api/core/v1.PersistentVolumeClaimNodeExpansionInProgress
          - k8s.io/api/core/v1.PersistentVolumeClaimNodeExpansionPending
          - k8s.io/api/core/v1.PersistentVolumeClaimResizeStatus
          - k8s.io/api/networking/v1.NetworkPolicyStatus
        with: { what: This part of a claim's or a network policy's status was }
        remedy: For a claim, use the values of `ClaimResourceStatus`. For a network policy, delete the code.

  - name: openapi-document
    title: 'Discovery: the OpenAPI document comes from `gnostic-models`'
    kind: method-changed
    changedIn: k8s.io/client-go
    interfaces:
      - k8s.io/client-go/discovery.CachedDiscoveryInterface
      - k8s.io/client-go/discovery.DiscoveryInterface
      - k8s.io/client-go/discovery.OpenAPISchemaInterface
    methods: [OpenAPISchema]
    parameters: []
    results: ['*github.com/google/gnostic/openapiv2.Document', error]
    alongside: [ServerGroups]
    message: In client-go v0.28, which controller-runtime 0.16 needs, `OpenAPISchema` returns a type of another module.
    remedy: Import `github.com/google/gnostic-models/openapiv2`.
