apiVersion: resources.azure.com/v1beta20200601
kind: ResourceGroup
metadata:
  name: harbour
  namespace: port
spec:
  location: uksouth
