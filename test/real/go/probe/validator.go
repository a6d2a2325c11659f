//go:build !v0.14

package main

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

func init() {
	validators = []argument{constant("nil", nil), constant("strict", strict{})}
}

// strict denies every request, and says which objects it was given.
type strict struct{}

func nameOf(obj runtime.Object) string { return obj.(client.Object).GetName() }

func (strict) ValidateCreate(_ context.Context, obj runtime.Object) (admission.Warnings, error) {
	return admission.Warnings{"strict"}, fmt.Errorf("cannot create %s", nameOf(obj))
}

func (strict) ValidateUpdate(_ context.Context, oldObj, newObj runtime.Object) (admission.Warnings, error) {
	return nil, fmt.Errorf("cannot change %s to %s", nameOf(oldObj), nameOf(newObj))
}

func (strict) ValidateDelete(_ context.Context, obj runtime.Object) (admission.Warnings, error) {
	return nil, fmt.Errorf("cannot delete %s", nameOf(obj))
}
