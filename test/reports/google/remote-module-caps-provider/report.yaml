source: terraform-google-modules/terraform-google-project-factory#1004
cause: A registry module requires a provider below 7, so raising the root to 7.0 left `terraform init` with no release that matches.
to: google=7.0
firstTry: missed
item: Remote modules can cap the provider
