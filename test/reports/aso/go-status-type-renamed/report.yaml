source: kubernetes-sigs/cluster-api-provider-azure#6238
cause: 2.16 shortened the Go name of a private endpoint's status type, so a test that names it had to be rewritten before the bump would build.
to: aso=2.16
at: { file: endpoints/endpoints_test.go, line: 11 }
firstTry: missed
rule: aso-2.16.0/go-name-removed
