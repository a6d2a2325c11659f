apiVersion: resources.azure.com/v1api20200601
kind: ResourceGroup
metadata:
  name: harbour
  namespace: port
spec:
  location: uksouth
