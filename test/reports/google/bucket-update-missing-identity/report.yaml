source: hashicorp/terraform-provider-google#27596
cause: Provider 7.34 returns no resource identity after it updates a bucket, and on older releases of Terraform every such update failed.
to: google=7.34
firstTry: missed
item: Updates of buckets fail with a missing identity
