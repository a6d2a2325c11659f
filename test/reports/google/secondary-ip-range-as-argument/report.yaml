source: hashicorp/terraform-provider-google#22394
cause: Provider 6.0 takes `secondary_ip_range` only as a block, and an unchanged subnet that built it with a `for` expression failed to plan.
to: google=6
at: { file: main.tf, line: 13 }
firstTry: found
rule: google-6/subnetwork-ranges-argument
