package publish

import (
	"context"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

func TestPublish(t *testing.T) {
	tides := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "port", Name: "tides"}}
	c := fake.NewClientBuilder().WithObjects(tides).Build()
	tides.Data = map[string]string{"high": "06:10"}
	if err := Publish(context.Background(), c, tides); err != nil {
		t.Fatal(err)
	}
}
