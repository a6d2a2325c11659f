package endpoints

import network "github.com/Azure/azure-service-operator/v2/api/network/v1api20220701"

func Exists(endpoint *network.PrivateEndpoint) bool {
	return endpoint.Status.Id != nil
}
