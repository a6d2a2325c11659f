apiVersion: containerservice.azure.com/v1api20231001
kind: ManagedCluster
metadata:
  name: fleet
  namespace: port
spec:
  location: uksouth
  owner:
    name: harbour
  dnsPrefix: fleet
  identity:
    type: SystemAssigned
