variable "environment" {
  type = map(string)
}

resource "google_cloudfunctions2_function" "this" {
  name     = "notifier"
  location = "europe-west1"

  build_config {
    runtime     = "nodejs20"
    entry_point = "notify"

    source {
      storage_source {
        bucket = "example-functions"
        object = "notifier.zip"
      }
    }
  }

  service_config {
    environment_variables = var.environment
  }
}
