resource "google_iap_brand" "staff" {
  support_email     = "support@example.com"
  application_title = "Staff portal"
}

resource "google_iap_client" "staff" {
  display_name = "Staff portal"
  brand        = google_iap_brand.staff.name
}
