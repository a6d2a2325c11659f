source: kyma-project/lifecycle-manager#880
cause: 0.16 removed MetricsBindAddress and Port from the manager's options, and the build of an automatic bump failed on both fields.
to: controller-runtime=0.16
at: { file: main.go, line: 25 }
firstTry: found
rule: controller-runtime-0.16/metrics-bind-address
