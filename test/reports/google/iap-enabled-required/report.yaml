source: terraform-google-modules/terraform-google-lb-http#451
cause: Provider 6.0 requires `enabled` in the `iap` block of a backend service, so a load balancer module without it could not be used.
to: google=6.1
at: { file: main.tf, line: 18 }
firstTry: found
rule: google-6/backend-iap-enabled
