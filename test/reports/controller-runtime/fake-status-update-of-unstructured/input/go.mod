module example.com/harbour

go 1.20

require (
	k8s.io/api v0.28.1
	k8s.io/apimachinery v0.28.1
	k8s.io/client-go v0.28.1
	sigs.k8s.io/controller-runtime v0.16.1
)
