variable "subnets" {
  type = map(object({ cidr = string, aliases = optional(map(string)) }))
}

resource "google_compute_subnetwork" "all" {
  for_each = var.subnets

  name          = each.key
  region        = "europe-west1"
  network       = "main"
  ip_cidr_range = each.value.cidr

  secondary_ip_range = each.value.aliases != null ? [
    for alias, cidr in each.value.aliases : { range_name = alias, ip_cidr_range = cidr }
  ] : []
}
