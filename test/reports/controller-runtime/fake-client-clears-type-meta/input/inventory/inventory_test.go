package inventory

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

func TestDescribe(t *testing.T) {
	tides := &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: "port", Name: "tides"},
	}
	c := fake.NewClientBuilder().WithObjects(tides).Build()
	got, err := Describe(t.Context(), c, client.ObjectKeyFromObject(tides), &corev1.ConfigMap{})
	if err != nil || got != "ConfigMap/tides" {
		t.Fatalf("got %q, %v", got, err)
	}
}
