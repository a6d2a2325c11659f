resource "google_container_cluster" "demo" {
  name             = "demo"
  location         = "europe-west1"
  enable_autopilot = true

  ip_allocation_policy {}
}
