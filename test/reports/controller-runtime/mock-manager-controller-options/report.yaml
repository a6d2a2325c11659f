source: kubernetes-sigs/kubebuilder-declarative-pattern#333
cause: In 0.15 the manager's GetControllerOptions returns config.Controller, so a hand-written mock of the manager stopped compiling.
to: controller-runtime=0.15
at: { file: mocks/manager.go, line: 27 }
firstTry: missed
rule: controller-runtime-0.15/controller-options-method
