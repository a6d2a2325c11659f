source: terraform-google-modules/terraform-example-foundation#1306
cause: Provider 5.38 to 5.41 drop the `environment_variables` of a second-generation function from the plan when a value is unknown until the apply, which then failed with an inconsistent final plan.
to: google=5.38
at: { file: function/main.tf, line: 22 }
firstTry: missed
rule: google-5/function-environment-unknown
