variable "branch" {
  type = string
}

resource "google_cloud_run_v2_service" "preview" {
  name     = "preview-${var.branch}"
  location = "europe-west1"

  template {
    containers {
      image = "europe-docker.pkg.dev/example/shop/web:${var.branch}"
    }
  }
}
