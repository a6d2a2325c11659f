variable "token" {
  type      = string
  sensitive = true
}

resource "google_secret_manager_secret" "token" {
  secret_id = "payments-token"

  replication {
    auto {}
  }
}

resource "google_secret_manager_secret_version" "token" {
  secret      = google_secret_manager_secret.token.id
  secret_data = var.token
}
