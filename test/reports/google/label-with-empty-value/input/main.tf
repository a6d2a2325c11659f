resource "google_project" "sandbox" {
  name       = "Sandbox"
  project_id = "example-sandbox"
  folder_id  = "100000000001"

  labels = {
    team        = "search"
    cost_centre = ""
  }
}
