resource "google_secret_manager_secret" "session_key" {
  secret_id = "session-key"

  replication {
    automatic = true
  }
}
