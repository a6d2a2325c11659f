package endpoints

import (
	"testing"

	network "github.com/Azure/azure-service-operator/v2/api/network/v1api20220701"
)

func TestExists(t *testing.T) {
	id := "quay"
	status := network.PrivateEndpoint_STATUS_PrivateEndpoint_SubResourceEmbedded{Id: &id}
	if !Exists(&network.PrivateEndpoint{Status: status}) {
		t.Fatal("an endpoint with an id exists")
	}
}
