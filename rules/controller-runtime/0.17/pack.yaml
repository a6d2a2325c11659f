format: 2
id: controller-runtime-0.17
version: '0.17.0'
target: '0.17.6'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one against v0.17.6.
guide:
  title: controller-runtime v0.17.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.17.0
requires:
  go: '1.21'
  k8s.io/api: v0.29.2
  k8s.io/apiextensions-apiserver: v0.29.2
  k8s.io/apimachinery: v0.29.2
  k8s.io/apiserver: v0.29.2
  k8s.io/client-go: v0.29.2
  k8s.io/component-base: v0.29.2
summary: The discovery mapper is gone, and caches and informers gain a method each.

rules:
  - name: discovery-rest-mapper
    title: 'REST mapper: `NewDiscoveryRESTMapper` was removed'
    kind: symbol-removed
    symbols: [~/pkg/client/apiutil.NewDiscoveryRESTMapper]
    to: apiutil.NewDynamicRESTMapper
    imports: { apiutil: ~/pkg/client/apiutil }
    validFrom: '0.15.0'
    risk: a resource that is named without its API group may no longer be found
    message: '`apiutil.NewDiscoveryRESTMapper` was removed in controller-runtime 0.17.'
    remedy: >-
      Uses `NewDynamicRESTMapper`, which asks the API server about a group when it is first needed and not at the start.
      So it cannot find `deployments` unless it is told the group `apps`.

  - name: claim-resources
    title: 'Kubernetes API: a volume claim''s resources have a type of their own'
    kind: ./claim-resources.ts
    changedIn: k8s.io/api
    message: >-
      In k8s.io/api v0.29, which controller-runtime 0.17 needs, a `PersistentVolumeClaim` takes
      `VolumeResourceRequirements`.
    remedy: >-
      Renames the type where the value is made on the spot, also in an apply configuration. From a variable or a field,
      copies `Limits` and `Requests`.

  - kind: method-required
    title: 'Cache: {{owner}} also needs `{{method}}`'
    methods: ['{{method}}']
    message: Since controller-runtime 0.17, {{owner}} also needs `{{method}}`.
    remedy: Add the method, or embed the interface.
    guide: { source: v0.17.6/pkg/cache/cache.go, symbol: 'cache.{{type}}.{{method}}' }
    rows:
      - name: remove-informer
        interfaces: [~/pkg/cache.Cache, ~/pkg/cache.Informers]
        without: [~/pkg/client.Client, ~/pkg/client.FieldIndexer, ~/pkg/client.Reader]
        with: { type: Informers, owner: a cache, method: RemoveInformer }
      - name: informer-is-stopped
        interfaces: [~/pkg/cache.Informer]
        with: { type: Informer, owner: an informer, method: IsStopped }

manual:
  - title: Tests that read the kind from the fake client
    ifPresent: pkg/client/fake
    text: It fills in `TypeMeta` only for unstructured objects.
  - title: Code that inspects mapper errors
    text: An unknown version gives a different error. Test for it with `meta.IsNoMatchError`.
  - title: Very large admission requests
    ifPresent: [pkg/webhook*, NewWebhookManagedBy, WebhookManagedBy]
    text: The webhook server limits the size of a request's body.
