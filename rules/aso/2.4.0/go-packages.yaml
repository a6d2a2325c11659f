rules:
  - name: go-beta-package
    title: 'Go: the packages of the beta versions were removed'
    language: go
    kind: ../shared/go-imports.ts
    versions: 'v1beta\w+'
    message: The packages of the beta versions were removed.
    remedy: Import the package of the same date that begins with `v1api`, or `v1` in place of `v1beta1`.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: { heading: Beta CRD versions }

  - name: go-storage-package
    title: 'Go: the storage packages of some groups moved'
    language: go
    kind: ../shared/go-imports.ts
    groups:
      [appconfiguration, batch, cdn, compute, datafactory, dbformariadb, documentdb, eventgrid, eventhub, network,
      resources, subscription, web]
    versions: 'v1api\w+storage'
    message: The storage packages of some groups moved.
    remedy: Import `storage` below the version's own package, as in `v1api20200601/storage`.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: omitted

  - name: go-other-storage-package
    title: 'Go: the storage packages of the other groups moved'
    language: go
    kind: ../shared/go-imports.ts
    since: 2.5.0
    groups:
      [authorization, cache, containerinstance, containerregistry, containerservice, dataprotection, dbformysql,
      dbforpostgresql, devices, insights, keyvault, machinelearningservices, managedidentity, operationalinsights,
      search, servicebus, signalrservice, sql, storage, synapse]
    versions: 'v1api\w+storage'
    message: The storage packages of the other groups moved.
    remedy: Import `storage` below the version's own package, as in `v1api20200601/storage`.
    proof: The packages of the Go module were compared with those of an earlier release.
    guide: omitted
