resource "google_project" "apps" {
  for_each = toset(["example-web", "example-mobile"])

  project_id = each.key
  name       = each.key
  folder_id  = "100000000001"
}
