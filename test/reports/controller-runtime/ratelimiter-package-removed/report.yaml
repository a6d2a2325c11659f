source: kubernetes-sigs/controller-runtime#2939
cause: 0.19 removed pkg/ratelimiter, so the go command could no longer resolve that import.
to: controller-runtime=0.19
at: { file: limits/limits.go, line: 10 }
firstTry: found
rule: controller-runtime-0.19/ratelimiter-package
