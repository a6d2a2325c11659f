rules:
  - name: service-disable-on-destroy
    title: 'Project services: destroying one now leaves the API enabled'
    kind: default-changed
    impact: silent
    resource: google_project_service
    path: disable_on_destroy
    old: true
    new: false
    safety: review
    prefer: new
    validFrom: any
    message: From provider 7.0, destroying this leaves the API enabled. `disable_on_destroy` was `true` by default.
    details: The first plan shows an update, which changes only state.
    remedy: Sets it explicitly. With `true`, a destroy switches the API off for the whole project.
    guide: { heading: disable_on_destroy }

  - name: alloydb-deletion-protection
    title: 'AlloyDB: a cluster is protected from deletion by default'
    kind: default-changed
    impact: silent
    resource: google_alloydb_cluster
    path: deletion_protection
    old: false
    new: true
    safety: review
    prefer: new
    validFrom: '7.0.0'
    message: From provider 7.0, `deletion_protection` defaults to `true`, so Terraform cannot destroy or replace this cluster.
    remedy: Sets it explicitly. `false` behaves as 6.x did, but gives up a safeguard.
    guide: { heading: Cluster deletion }

  - name: source-{{thing}}-deletion-policy
    title: 'Secure Source Manager: each {{thing}} is protected from deletion by default'
    kind: default-changed
    impact: silent
    resource: google_secure_source_manager_{{thing}}
    path: deletion_policy
    old: DELETE
    new: PREVENT
    safety: review
    prefer: new
    message: From provider 7.0, `deletion_policy` defaults to `PREVENT`, so Terraform cannot destroy or replace this {{thing}}.
    remedy: Sets it explicitly. `DELETE` behaves as 6.x did, but gives up a safeguard.
    guide: { heading: ['google_secure_source_manager_{{thing}}', deletion_policy] }
    correction: The value in state becomes `PREVENT`, not `true`.
    rows:
      - { with: { thing: instance }, validFrom: '6.45.0' }
      - { with: { thing: repository }, validFrom: '6.46.0' }

  - name: registry-{{format}}-upstream
    title: 'Artifact Registry: a remote {{format}} repository has no default upstream'
    kind: default-changed
    impact: silent
    resource: google_artifact_registry_repository
    path: remote_repository_config.{{format}}_repository.public_repository
    old: '{{upstream}}'
    except: [path: custom_repository]
    safety: safe
    validFrom: any
    message: '`public_repository` has no default from provider 7.0. It was `{{upstream}}`.'
    details: A change of this argument replaces the repository.
    remedy: Sets the old default explicitly.
    guide: { heading: public_repository }
    rows:
      - with: { format: docker, upstream: DOCKER_HUB }
      - with: { format: maven, upstream: MAVEN_CENTRAL }
      - with: { format: npm, upstream: NPMJS }
      - with: { format: python, upstream: PYPI }
