source: kubernetes-sigs/cluster-api-provider-azure#6421
cause: 2.19 changed the Go type of a private endpoint's PrivateLinkServiceReference, so code that fills it with a ResourceReference had to be rewritten before the bump would build.
to: aso=2.19
at: { file: endpoints/endpoints.go, line: 11 }
firstTry: missed
rule: aso-2.19.0/go-reference-field
