resource "google_scc_source" "audit" {
  organization = "100000000001"
  display_name = "Audit"
}

module "notifier" {
  source = "./function"

  environment = {
    LEVEL  = "high"
    SOURCE = google_scc_source.audit.id
  }
}
