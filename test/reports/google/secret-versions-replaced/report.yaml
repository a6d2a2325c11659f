source: hashicorp/terraform-provider-google#24044
cause: Provider 6.49.0 changed the type of `secret_data_wo_version` and dropped its default, and planned to replace every secret version that does not set it.
to: google=6.49.0
at: { file: main.tf, line: 14 }
firstTry: missed
rule: google-6/secret-version-replaced
