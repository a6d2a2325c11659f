apiVersion: eventgrid.azure.com/v1beta20200601
kind: Topic
metadata:
  name: orders
  namespace: shop
spec:
  location: westeurope
  owner:
    name: shop
---
apiVersion: eventgrid.azure.com/v1beta20200601
kind: EventSubscription
metadata:
  name: large-orders
  namespace: shop
spec:
  owner:
    group: eventgrid.azure.com
    kind: Topic
    name: orders
  destination:
    storageQueueEventSubscriptionDestination:
      endpointType: StorageQueue
      properties:
        queueName: review # The fraud team reads this queue.
        resourceReference:
          group: storage.azure.com
          kind: StorageAccount
          name: shopdata
  filter:
    advancedFilters:
      - numberGreaterThanAdvancedFilter:
          operatorType: NumberGreaterThan
          key: data.total
          value: 500
