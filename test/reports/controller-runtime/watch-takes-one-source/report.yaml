source: open-policy-agent/cert-controller#207
cause: 0.18 moved the handler from Controller.Watch into source.Kind, so a library that calls both the old way stopped compiling.
to: controller-runtime=0.18
at: { file: renew/renew.go, line: 23 }
firstTry: found
rule: controller-runtime-0.18/watch-arguments
