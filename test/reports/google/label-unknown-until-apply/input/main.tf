resource "google_project" "reports" {
  name       = "Reports"
  project_id = "example-reports"
  folder_id  = "100000000001"

  labels = {
    team       = "finance"
    applied_on = formatdate("YYYY-MM-DD", timestamp())
  }
}
