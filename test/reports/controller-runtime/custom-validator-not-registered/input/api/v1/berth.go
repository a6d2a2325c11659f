package v1

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

var _ webhook.CustomValidator = &Berth{}

// +kubebuilder:object:root=true
type Berth struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Depth int `json:"depth"`
}

func (b *Berth) DeepCopyObject() runtime.Object {
	out := *b
	b.ObjectMeta.DeepCopyInto(&out.ObjectMeta)
	return &out
}

func (b *Berth) ValidateCreate(_ context.Context, obj runtime.Object) (admission.Warnings, error) {
	if obj.(*Berth).Depth <= 0 {
		return nil, errors.New("depth must be positive")
	}
	return nil, nil
}

func (b *Berth) ValidateUpdate(ctx context.Context, _, obj runtime.Object) (admission.Warnings, error) {
	return b.ValidateCreate(ctx, obj)
}

func (b *Berth) ValidateDelete(context.Context, runtime.Object) (admission.Warnings, error) {
	return nil, nil
}
