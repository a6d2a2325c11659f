resource "google_secret_manager_secret" "recorded" {
  replication {
    automatic = true
  }
}
