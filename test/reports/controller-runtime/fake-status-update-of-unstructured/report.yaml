source: kubernetes-sigs/controller-runtime#2493
cause: In 0.16.2 the fake client panics on a status update of an unstructured object whose kind has a Go type in the scheme.
to: controller-runtime=0.16.2
at: { file: status_test.go, line: 19 }
firstTry: missed
rule: controller-runtime-0.16/fake-client-unstructured-status
