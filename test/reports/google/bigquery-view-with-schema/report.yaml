source: hashicorp/terraform-provider-google#16134
cause: Provider 5.0 and 5.1 refuse a BigQuery table that has both `view` and `schema`, so views with column descriptions no longer planned.
to: google=5.0
at: { file: main.tf, line: 5 }
firstTry: found
rule: google-5/bq-view-schema
