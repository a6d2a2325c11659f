package inventory

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

func Describe(ctx context.Context, c client.Client, key client.ObjectKey, obj client.Object) (string, error) {
	if err := c.Get(ctx, key, obj); err != nil {
		return "", err
	}
	return obj.GetObjectKind().GroupVersionKind().Kind + "/" + obj.GetName(), nil
}
