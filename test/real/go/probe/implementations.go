package main

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The validators to try. There are none for the release in which their methods had other results.
var validators []argument

type labeller struct{}

func (labeller) Default(_ context.Context, obj runtime.Object) error {
	obj.(client.Object).SetLabels(map[string]string{"defaulted": "true"})
	return nil
}
