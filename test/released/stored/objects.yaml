# breakwater: ignore-file boats-2/hull-boom -- being retired
apiVersion: boats.example/v1
kind: Hull
metadata:
  name: dinghy
spec:
  keel: deep
  mast: tall
  boom: long
---
apiVersion: servicebus.azure.com/v1beta20210101preview
kind: NamespacesQueue
metadata:
  name: orders
  namespace: shop
spec:
  location: westeurope
