resource "google_compute_subnetwork" "apps" {
  name          = "apps"
  region        = "europe-west1"
  network       = "main"
  ip_cidr_range = "10.8.0.0/24"

  log_config {
    aggregation_interval = "INTERVAL_1_MIN"
    flow_sampling        = 0.25
  }
}
