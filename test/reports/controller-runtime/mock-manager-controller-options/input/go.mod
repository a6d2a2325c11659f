module example.com/harbour

go 1.19

require (
	github.com/go-logr/logr v1.2.3
	k8s.io/api v0.26.1
	k8s.io/apimachinery v0.26.1
	k8s.io/client-go v0.26.1
	sigs.k8s.io/controller-runtime v0.14.1
)
