resource "google_project_service" "run" {
  project            = "example-shop"
  service            = "run.googleapis.com"
  disable_on_destroy = false
}
