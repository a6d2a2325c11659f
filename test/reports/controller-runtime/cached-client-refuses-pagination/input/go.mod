module example.com/harbour

go 1.21

require (
	k8s.io/api v0.29.1
	k8s.io/apimachinery v0.29.1
	k8s.io/client-go v0.29.1
	sigs.k8s.io/controller-runtime v0.17.2
)
