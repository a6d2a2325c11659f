variable "login" {
  type    = object({ client = string, secret = string })
  default = null
}

resource "google_compute_health_check" "shop" {
  name = "shop"

  http_health_check {
    port = 8080
  }
}

resource "google_compute_backend_service" "shop" {
  name          = "shop"
  health_checks = [google_compute_health_check.shop.id]

  dynamic "iap" {
    for_each = var.login[*]

    content {
      oauth2_client_id     = iap.value.client
      oauth2_client_secret = iap.value.secret
    }
  }
}
