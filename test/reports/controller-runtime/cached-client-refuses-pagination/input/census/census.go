package census

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

var cluster client.Client

func Setup(mgr ctrl.Manager) {
	cluster = mgr.GetClient()
}

func CountPods(ctx context.Context) (int, error) {
	pods := &corev1.PodList{}
	if err := cluster.List(ctx, pods, &client.ListOptions{Limit: 500}); err != nil {
		return 0, err
	}
	count := len(pods.Items)
	for pods.Continue != "" {
		if err := cluster.List(ctx, pods, &client.ListOptions{Limit: 500, Continue: pods.Continue}); err != nil {
			return 0, err
		}
		count += len(pods.Items)
	}
	return count, nil
}
