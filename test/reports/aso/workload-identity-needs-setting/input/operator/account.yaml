apiVersion: v1
kind: ServiceAccount
metadata:
  name: azureserviceoperator-default
  namespace: azureserviceoperator-system
  labels:
    azure.workload.identity/use: 'true'
  annotations:
    azure.workload.identity/client-id: 00000000-0000-0000-0000-000000000000
