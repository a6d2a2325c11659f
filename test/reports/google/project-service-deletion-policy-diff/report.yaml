source: hashicorp/terraform-provider-google#27469
cause: Provider 7.33 added `deletion_policy` without filling it into the state of enabled services, and planned an update to `DELETE` on services that are meant to stay enabled.
to: google=7.33
firstTry: missed
item: A one-time update to `deletion_policy` of project services
