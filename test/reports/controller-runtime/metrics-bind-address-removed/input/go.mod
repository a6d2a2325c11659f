module example.com/harbour

go 1.20

require (
	k8s.io/api v0.27.1
	k8s.io/apimachinery v0.27.1
	k8s.io/client-go v0.27.1
	sigs.k8s.io/controller-runtime v0.15.1
)
