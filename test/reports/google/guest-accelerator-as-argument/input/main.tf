variable "gpus" {
  type    = list(object({ type = string, count = number }))
  default = []
}

resource "google_compute_instance" "worker" {
  name              = "worker"
  zone              = "europe-west1-b"
  machine_type      = "n1-standard-4"
  guest_accelerator = var.gpus

  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-12"
    }
  }

  network_interface {
    network = "default"
  }
}
