module example.com/harbour

go 1.20

require (
	k8s.io/api v0.27.1
	k8s.io/apimachinery v0.27.1
	k8s.io/client-go v0.27.1
	sigs.k8s.io/controller-runtime v0.15.0
	sigs.k8s.io/kustomize/api v0.12.1
)

require sigs.k8s.io/kustomize/kyaml v0.13.9 // indirect
