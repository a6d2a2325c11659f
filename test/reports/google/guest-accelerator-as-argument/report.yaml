source: hashicorp/terraform-provider-google#19310
cause: Provider 6.0 takes `guest_accelerator` only as a block, and an instance that set it from a list variable no longer validated.
to: google=6.0
at: { file: main.tf, line: 10 }
firstTry: found
rule: google-6/instance-accelerator-argument
