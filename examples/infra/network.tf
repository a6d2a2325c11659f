resource "google_compute_network" "shop" {
  name = "shop"
}

resource "google_compute_router" "edge" {
  name    = "edge"
  network = google_compute_network.shop.id
}

resource "google_compute_router_nat" "egress" {
  name                               = "egress"
  router                             = google_compute_router.edge.name
  nat_ip_allocate_option             = "AUTO_ONLY"
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
}
