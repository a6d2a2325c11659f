variable "name" {
  type = string
}

variable "dns_scope" {
  type    = string
  default = "DNS_SCOPE_UNSPECIFIED"
}

resource "google_container_cluster" "this" {
  name               = var.name
  location           = "europe-west1"
  initial_node_count = 1

  dns_config {
    cluster_dns       = "CLOUD_DNS"
    cluster_dns_scope = var.dns_scope
  }
}
