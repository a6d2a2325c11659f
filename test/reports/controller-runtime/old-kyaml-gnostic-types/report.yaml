source: kubernetes-sigs/kubebuilder#3570
cause: The kube-openapi that comes with 0.16 takes its types from gnostic-models, so the old kyaml that Kustomize's API brought in stopped compiling.
to: controller-runtime=0.16
firstTry: missed
item: 'Modules that use the old gnostic types'
