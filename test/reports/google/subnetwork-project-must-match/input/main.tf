resource "google_compute_subnetwork" "apps" {
  project       = "example-shop"
  name          = "apps"
  region        = "europe-west1"
  network       = "main"
  ip_cidr_range = "10.8.0.0/24"
}

module "worker" {
  source = "./instance"
  subnet = google_compute_subnetwork.apps.self_link
}
