source: nutanix-cloud-native/cluster-api-runtime-extensions-nutanix#403
cause: From 0.17.2 the fake client returns an error for a server-side apply, so unit tests of code that applies failed and the project froze its version.
to: controller-runtime=0.17.2
at: { file: publish/publish_test.go, line: 14 }
firstTry: missed
rule: controller-runtime-0.17/fake-client-apply
