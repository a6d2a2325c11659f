source: mondoohq/cnspec#3596
cause: Provider 8.0 removed `google_notebooks_instance`, and the validation of two configurations failed with an invalid resource type.
to: google=8.0
at: { file: main.tf, line: 1 }
firstTry: missed
rule: google-8/notebooks-instance
