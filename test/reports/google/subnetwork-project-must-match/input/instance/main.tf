variable "subnet" {
  type = string
}

variable "host_project" {
  type    = string
  default = ""
}

resource "google_compute_instance_from_template" "this" {
  name                     = "worker"
  zone                     = "europe-west1-b"
  source_instance_template = "projects/example-shop/global/instanceTemplates/worker"

  network_interface {
    subnetwork         = var.subnet
    subnetwork_project = var.host_project
  }
}
