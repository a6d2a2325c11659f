source: hashicorp/terraform-provider-google#24174
cause: Provider 7.0.0 crashes while it turns the `retention_period` of an existing bucket into a string, so no plan ran until 7.0.1.
to: google=7.0.0
at: { file: main.tf, line: 6 }
firstTry: missed
rule: google-7/bucket-retention-crash
