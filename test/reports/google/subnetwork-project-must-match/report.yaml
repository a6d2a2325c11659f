source: terraform-google-modules/terraform-google-vm#431
cause: Provider 6.2 requires the `subnetwork_project` of an instance to match the project in the link of its subnet, and a module that passes an empty string by default failed.
to: google=6.2
at: { file: instance/main.tf, line: 17 }
firstTry: missed
rule: google-6/subnetwork-project-maybe-empty
