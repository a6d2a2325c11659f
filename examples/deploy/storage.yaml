apiVersion: resources.azure.com/v1beta20200601
kind: ResourceGroup
metadata:
  name: shop
  namespace: shop
spec:
  location: westeurope
---
apiVersion: storage.azure.com/v1beta20210401
kind: StorageAccount
metadata:
  name: shopdata
  namespace: shop
spec:
  location: westeurope
  owner:
    name: shop
  kind: StorageV2
  sku:
    name: Standard_ZRS
---
apiVersion: storage.azure.com/v1beta20210401
kind: StorageAccountsQueueService
metadata:
  name: shopdata-queues
  namespace: shop
spec:
  location: westeurope
  owner:
    name: shopdata
