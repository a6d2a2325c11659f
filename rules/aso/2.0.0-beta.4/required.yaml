rules:
  - name: '{{id}}-location-required'
    title: '{{kind}} ({{group}}): `location` is now required'
    kind: required
    group: '{{group}}.azure.com'
    object: '{{kind}}'
    versions: [v1alpha1api*, v1beta*]
    path: spec.location
    when: [path: owner]
    message: '`{{kind}}` requires `location` from ASO 2.0.0-beta.4.'
    details: The API server rejects a manifest without it. The type and timing shown are those of the guide's other tightened validations.
    remedy: Add the region that the resource is in already, which its `status.location` shows. Azure cannot move a resource, so Breakwater does not guess.
    guide: omitted
    labels: { Type: Validation, Timing: upgrade when modified }
    rows:
      - with: { id: configuration-store, group: appconfiguration, kind: ConfigurationStore }
      - with: { id: batch-account, group: batch, kind: BatchAccount }
      - with: { id: redis, group: cache, kind: Redis }
      - with: { id: redis-enterprise, group: cache, kind: RedisEnterprise }
      - with: { id: cdn-profile, group: cdn, kind: Profile }
      - with: { id: cdn-profiles-endpoint, group: cdn, kind: ProfilesEndpoint }
      - with: { id: disk, group: compute, kind: Disk }
      - with: { id: snapshot, group: compute, kind: Snapshot }
      - with: { id: virtual-machine, group: compute, kind: VirtualMachine }
      - with: { id: virtual-machine-scale-set, group: compute, kind: VirtualMachineScaleSet }
      - with: { id: compute-image, group: compute, kind: Image }
      - with: { id: container-registry, group: containerregistry, kind: Registry }
      - with: { id: managed-cluster, group: containerservice, kind: ManagedCluster }
      - with: { id: mariadb-server, group: dbformariadb, kind: Server }
      - with: { id: mysql-flexible-server, group: dbformysql, kind: FlexibleServer }
      - with: { id: postgresql-flexible-server, group: dbforpostgresql, kind: FlexibleServer }
      - with: { id: eventgrid-domain, group: eventgrid, kind: Domain }
      - with: { id: eventgrid-topic, group: eventgrid, kind: Topic }
      - with: { id: insights-webtest, group: insights, kind: Webtest }
      - with: { id: insights-component, group: insights, kind: Component }
      - with: { id: key-vault, group: keyvault, kind: Vault }
      - with: { id: user-assigned-identity, group: managedidentity, kind: UserAssignedIdentity }
      - with: { id: log-workspace, group: operationalinsights, kind: Workspace }
      - with: { id: servicebus-namespace, group: servicebus, kind: Namespace }
      - with: { id: storage-account, group: storage, kind: StorageAccount }
      - with: { id: server-farm, group: web, kind: ServerFarm }
      - with: { id: web-site, group: web, kind: Site }
