source: hashicorp/terraform-provider-google#16750
cause: Provider 5.0 ignores a label whose value is the empty string, and a project with one showed a change on every apply.
to: google=5.8
at: { file: main.tf, line: 8 }
firstTry: found
rule: google-5/label-empty-value
