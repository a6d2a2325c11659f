source: reddit/achilles-sdk#127
cause: From 0.22 the fake client clears the kind and API version of a typed object that it returns, so a test of code that reads them after Get failed.
to: controller-runtime=0.22
at: { file: inventory/inventory.go, line: 13 }
firstTry: missed
rule: controller-runtime-0.22/fake-client-type-meta
