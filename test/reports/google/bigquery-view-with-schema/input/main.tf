resource "google_bigquery_table" "open_orders" {
  dataset_id = "sales"
  table_id   = "open_orders"

  schema = jsonencode([
    { name = "id", type = "STRING", description = "The number on the invoice" },
  ])

  view {
    query          = "SELECT id FROM sales.orders WHERE shipped IS NULL"
    use_legacy_sql = false
  }
}
