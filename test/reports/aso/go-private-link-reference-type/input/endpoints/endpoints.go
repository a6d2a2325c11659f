package endpoints

import (
	network "github.com/Azure/azure-service-operator/v2/api/network/v1api20220701"
	"github.com/Azure/azure-service-operator/v2/pkg/genruntime"
)

func Connection(name, serviceID string) network.PrivateLinkServiceConnection {
	return network.PrivateLinkServiceConnection{
		Name:                        &name,
		PrivateLinkServiceReference: &genruntime.ResourceReference{ARMID: serviceID},
	}
}
