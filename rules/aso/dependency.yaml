id: aso
title: Azure Service Operator
noun: ASO
ecosystem: kubernetes
sources: [azure.com]
goModule: github.com/Azure/azure-service-operator/v2
installedBy:
  charts: [azure-service-operator]
  images: [azureserviceoperator]
  urls: [github.com/Azure/azure-service-operator/releases]
  secrets: [aso-controller-settings]
  # ASO v1 has a chart and an image of the same names.
  from: 2.0.0-alpha.0
guides:
  owner: Microsoft Corporation
  licence: MIT
  licenceFile:
    file: LICENSE-aso
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/LICENSE
rollout:
  - when: with
    ifSkipping: minor
    title: Roll the operator out one minor release at a time
    text: ASO's maintainers advise against leaving one out. Let the cluster settle on each before you install the next.
  - when: after
    ifSkipping: minor
    title: If it goes wrong, roll forward and not back
    text: A release that adds an API version of a kind may store its objects in that version. After a downgrade, nothing can read them.
