source: hashicorp/terraform-provider-google#20081
cause: Provider 6.9 added `key_revocation_action_type`, which forces replacement, and planned to replace existing instances that have a value for it in the cloud.
to: google=6.9
firstTry: missed
item: Instances with a key revocation action are replaced
