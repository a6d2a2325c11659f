resource "google_secret_manager_secret" "recorded" {
  replication {
    automatic = true
  }
}

resource "google_secret_manager_secret" "silenced" {
  replication {
    # breakwater: ignore google-5/secret-automatic -- moves with the next release
    automatic = true
  }
}

resource "google_compute_router_nat" "off" {
  name = "egress"
}
