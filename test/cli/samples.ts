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
