rules:
  - name: '{{id}}-user-assigned-identities'
    title: '{{kind}} ({{group}}): user identities were removed'
    kind: removed
    group: '{{group}}.azure.com'
    object: '{{kind}}'
    versions: [v1alpha1api*, v1beta*]
    path: spec.identity.userAssignedIdentities
    oldType: object
    backIn: 2.0.0
    safety: review
    validFrom: any
    message: '`{{kind}}` has no `identity.userAssignedIdentities` from ASO 2.0.0-beta.4.'
    details: >-
      `kubectl apply` rejects the field, and beta.4 offers no other way to assign these identities. ASO 2.0.0 has it
      again as a list, and `--to aso=2.0.0 --bump` converts it instead of deleting it.
    remedy: Deletes the field, and with it the only record here of which identities the resource uses. Note them first, and check `identity.type`.
    guide: { heading: ['{{section}}', '{{kind}}'], row: Identity.UserAssignedIdentities }
    labels: { Type: Status Only, Timing: upgrade when modified }
    rows:
      - with: { id: managed-cluster, group: containerservice, kind: ManagedCluster, section: Container Service }
        correction: This was not only status. beta.3 sent it to Azure, so deleting it drops real configuration.
      - with: { id: ml-workspace, group: machinelearningservices, kind: Workspace, section: MachineLearningServices }
      - with: { id: ml-workspaces-compute, group: machinelearningservices, kind: WorkspacesCompute, section: MachineLearningServices }
      - with: { id: signalr, group: signalrservice, kind: SignalR }
        guide: { heading: SignalRService, row: Identity.UserAssignedIdentities }
        correction: The kind is `SignalR`, and its API version is `20211001`.
      - with: { id: web-site, group: web, kind: Site, section: Web }
        correction: The API version is `20220301`.

  - name: eventhub-namespace-private-endpoint-connections
    title: 'Event Hubs namespace: `privateEndpointConnections` was removed'
    kind: removed
    group: eventhub.azure.com
    object: Namespace
    versions: [v1alpha1api*, v1beta*]
    path: spec.privateEndpointConnections
    safety: review
    validFrom: any
    message: An Event Hubs `Namespace` has no `privateEndpointConnections` in its `spec` from ASO 2.0.0-beta.4.
    details: '`kubectl apply` rejects the field. A connection is usually made from the side of the private endpoint, and `status` still lists it.'
    remedy: Deletes the field. Check afterwards that the connections are still there.
    correction: This was not only status. beta.3 sent the list to Azure with the namespace.
    guide: { heading: [EventHub, Namespace], row: PrivateEndpointConnections }
    labels: { Type: Status Only, Timing: upgrade when modified }
