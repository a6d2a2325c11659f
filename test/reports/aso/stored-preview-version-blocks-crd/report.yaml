source: Azure/azure-service-operator#4376
cause: 2.9 dropped the AKS preview version that had been a CRD's storage version, so clusters that still listed it under storedVersions could not update their CRDs.
to: aso=2.9
firstTry: named
item: Clear the stored preview version of role bindings
