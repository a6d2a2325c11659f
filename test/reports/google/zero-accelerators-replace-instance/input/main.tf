resource "google_compute_instance" "worker" {
  name         = "worker"
  zone         = "europe-west1-b"
  machine_type = "g2-standard-8"

  guest_accelerator {
    type  = "nvidia-l4"
    count = 0
  }

  scheduling {
    on_host_maintenance = "TERMINATE"
  }

  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-12"
    }
  }

  network_interface {
    network = "default"
  }
}
