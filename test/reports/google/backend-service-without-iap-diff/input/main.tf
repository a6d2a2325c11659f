resource "google_compute_health_check" "shop" {
  name = "shop"

  http_health_check {
    port = 8080
  }
}

resource "google_compute_backend_service" "shop" {
  name                  = "shop"
  load_balancing_scheme = "EXTERNAL_MANAGED"
  health_checks         = [google_compute_health_check.shop.id]
}
