package nodes

import (
	"os/exec"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

func Add(mgr manager.Manager, r reconcile.Reconciler) error {
	c, err := controller.New("disks", mgr, controller.Options{Reconciler: r})
	if err != nil {
		return err
	}
	return c.Watch(source.Kind(mgr.GetCache(), &corev1.Node{},
		&handler.TypedEnqueueRequestForObject[*corev1.Node]{},
		predicate.NewTypedPredicateFuncs(lacksDisks)))
}

func lacksDisks(node *corev1.Node) bool {
	return exec.Command("diskctl", "find", node.Name).Run() != nil
}
