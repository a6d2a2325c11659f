module example.com/harbour

go 1.25.0

require github.com/Azure/azure-service-operator/v2 v2.18.0
