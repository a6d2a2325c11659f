source: terraform-google-modules/terraform-example-foundation#1408
cause: In provider 6.26 and 6.27 a `log_config` block alone does not switch on the flow logs of a subnet, and a landing zone had to shut those releases out.
to: google=6.26
at: { file: main.tf, line: 7 }
firstTry: missed
rule: google-6/flow-logs-off
