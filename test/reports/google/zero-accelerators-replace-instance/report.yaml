source: hashicorp/terraform-provider-google#24937
cause: Provider 7.9 no longer ignores `guest_accelerator.count = 0`, and planned to replace instances whose machine type comes with a GPU.
to: google=7.9
at: { file: main.tf, line: 8 }
firstTry: missed
rule: google-7/zero-accelerators
