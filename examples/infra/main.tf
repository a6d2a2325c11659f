resource "google_secret_manager_secret" "payments_key" {
  secret_id = "payments-key"

  replication {
    automatic = true
  }
}

resource "google_container_cluster" "shop" {
  name                     = "shop"
  location                 = var.region
  network                  = google_compute_network.shop.id
  initial_node_count       = 1
  remove_default_node_pool = true

  ip_allocation_policy {}
}

resource "google_container_node_pool" "checkout" {
  name       = "checkout"
  cluster    = google_container_cluster.shop.id
  node_count = 2

  management {
    auto_repair = true
  }

  node_config {
    machine_type = "e2-standard-4"

    # Only the checkout service tolerates this.
    taint = [{ key = "dedicated", value = "checkout", effect = "NO_SCHEDULE" }]
  }
}
