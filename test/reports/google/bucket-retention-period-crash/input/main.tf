resource "google_storage_bucket" "invoices" {
  name     = "example-invoices"
  location = "EU"

  retention_policy {
    retention_period = 31536000
  }
}
