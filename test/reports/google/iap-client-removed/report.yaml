source: GoogleCloudPlatform/cloud-foundation-fabric#4159
cause: Provider 8.0 removed `google_iap_brand` and `google_iap_client`, and a load balancer recipe that was built on them had to be deleted.
to: google=8
at: { file: main.tf, line: 6 }
firstTry: missed
rule: google-8/iap-oauth
