source: hashicorp/terraform-provider-google#29069
cause: Provider 7.46.0 no longer takes `iap` from the API, so a backend service without the block showed a change on every plan, and its new state barred the way back to 7.45.
to: google=7.46.0
at: { file: main.tf, line: 9 }
firstTry: missed
rule: google-7/backend-iap-diff
