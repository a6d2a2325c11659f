package renew

import (
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

type Renewer struct {
	reconcile.Reconciler
	secrets cache.Cache
}

func Add(mgr manager.Manager, r *Renewer) error {
	c, err := controller.New("renewer", mgr, controller.Options{Reconciler: r})
	if err != nil {
		return err
	}
	return c.Watch(source.Kind(r.secrets, &corev1.Secret{}), &handler.EnqueueRequestForObject{})
}
