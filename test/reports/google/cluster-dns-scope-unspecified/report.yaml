source: terraform-google-modules/terraform-google-kubernetes-engine#2307
cause: Provider 6.25 rejects `DNS_SCOPE_UNSPECIFIED`, which a cluster module passes by default, and plans of unchanged clusters failed until 6.26 took it again.
to: google=6.25
at: { file: cluster/main.tf, line: 17 }
firstTry: missed
rule: google-6/gke-maybe-dns-scope
