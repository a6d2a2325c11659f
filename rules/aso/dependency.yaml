id: aso
title: Azure Service Operator
noun: ASO
ecosystem: kubernetes
sources: [azure.com]
guides:
  owner: Microsoft Corporation
  licence: MIT
  licenceFile:
    file: LICENSE-aso
    url: https://raw.githubusercontent.com/Azure/azure-service-operator/27534af012e037f4b794d434b0cacba12acb5942/LICENSE
