source: kubernetes-sigs/controller-runtime#2424
cause: In 0.15 the REST mapper reports an absent API group as a failed discovery and not as a missing match, so managers that tolerated an absent CRD crashed.
to: controller-runtime=0.15
at: { file: optional/optional.go, line: 11 }
firstTry: missed
rule: controller-runtime-0.15/absent-group-error
