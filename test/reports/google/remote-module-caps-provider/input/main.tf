module "apis" {
  source  = "terraform-google-modules/project-factory/google//modules/project_services"
  version = "18.0.0"

  project_id    = "example-shop"
  activate_apis = ["pubsub.googleapis.com"]
}

resource "google_pubsub_topic" "orders" {
  project = module.apis.project_id
  name    = "orders"
}
