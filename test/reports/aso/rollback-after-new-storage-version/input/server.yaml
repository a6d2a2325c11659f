apiVersion: dbforpostgresql.azure.com/v1api20210601
kind: FlexibleServer
metadata:
  name: manifests
  namespace: port
spec:
  location: uksouth
  owner:
    name: harbour
  version: '13'
  sku:
    name: Standard_D2ds_v4
    tier: GeneralPurpose
