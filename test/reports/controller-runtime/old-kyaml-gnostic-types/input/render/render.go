package render

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/kustomize/api/filesys"
	"sigs.k8s.io/kustomize/api/krusty"
)

func Install(ctx context.Context, c client.Client, dir string) error {
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), dir)
	if err != nil {
		return err
	}
	for _, resource := range built.Resources() {
		fields, err := resource.Map()
		if err != nil {
			return err
		}
		if err := c.Create(ctx, &unstructured.Unstructured{Object: fields}); err != nil {
			return err
		}
	}
	return nil
}
