export const versions = (constraint: string) => `terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "${constraint}"
    }
  }
}
`;

const secret = (name: string, replication: string) => `resource "google_secret_manager_secret" "${name}" {
  secret_id = "token"

  replication {
    ${replication}
  }
}
`;

export const oldSecret = (name = 'token') => secret(name, 'automatic = true');
export const newSecret = (name = 'token') => secret(name, 'auto {}');

/** Valid on every version, with a default that changes in 5.0. */
export const NAT = `resource "google_compute_router_nat" "egress" {
  name                               = "egress"
  router                             = "edge"
  nat_ip_allocate_option             = "AUTO_ONLY"
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
}
`;

/** Its only fix needs review. */
export const CLUSTER = `resource "google_container_cluster" "main" {
  name            = "main"
  location        = "europe-west1"
  networking_mode = "VPC_NATIVE"
}
`;

export const MODULE = { 'infra/versions.tf': versions('4.84.0'), 'infra/main.tf': oldSecret() };

export const aso = (version: string) => ({ 'breakwater.yaml': `versions: { aso: ${version} }\n` });

/** ASO 2.0.0-beta.4 has a safe fix for it, and needs it deleted and created again. */
export const scaleSet = (name = 'workers') => `apiVersion: compute.azure.com/v1beta20220301
kind: VirtualMachineScaleSet
metadata:
  name: ${name}
  namespace: default
spec:
  location: uksouth
  owner:
    name: shop
  virtualMachineProfile:
    networkProfile:
      networkInterfaceConfigurations:
        - name: nic
          id: /subscriptions/0/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/nic
`;

export const resourceGroup = (version: string) => `apiVersion: resources.azure.com/${version}20200601
kind: ResourceGroup
metadata:
  name: shop
spec:
  location: westeurope
`;
