source: hashicorp/terraform-provider-google#20301
cause: Provider 6.11.0 reads an empty `user_managed_keys_config` that the API returns for some clusters as a change, and the apply failed with an API error.
to: google=6.11.0
firstTry: missed
item: An empty `user_managed_keys_config` shows a diff
