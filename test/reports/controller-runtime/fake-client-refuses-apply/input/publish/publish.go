package publish

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

func Publish(ctx context.Context, c client.Client, obj client.Object) error {
	return c.Patch(ctx, obj, client.Apply, client.FieldOwner("harbour"), client.ForceOwnership)
}
