source: hashicorp/terraform-provider-google#16275
cause: Provider 5.0 deletes a service networking connection instead of removing its peering, and every destroy failed because the producer still held the connection.
to: google=5.2
at: { file: main.tf, line: 14 }
firstTry: found
rule: google-5/peering-destroy
