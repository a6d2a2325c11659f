resource "google_notebooks_instance" "analysis" {
  name         = "analysis"
  location     = "europe-west1-b"
  machine_type = "e2-standard-4"
  no_public_ip = true

  vm_image {
    project      = "deeplearning-platform-release"
    image_family = "common-cpu"
  }
}
