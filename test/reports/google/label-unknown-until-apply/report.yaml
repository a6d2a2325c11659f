source: hashicorp/terraform-provider-google#16217
cause: Provider 5.0 to 5.21 leave a label whose value is unknown until the apply out of `terraform_labels`, and the apply failed with an inconsistent final plan.
to: google=5.1
at: { file: main.tf, line: 8 }
firstTry: missed
rule: google-5/label-unknown
