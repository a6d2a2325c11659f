package harbour

import (
	"context"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

func TestMarksRunning(t *testing.T) {
	pod := &unstructured.Unstructured{}
	pod.SetAPIVersion("v1")
	pod.SetKind("Pod")
	pod.SetName("tug")
	c := fake.NewClientBuilder().WithObjects(pod).WithStatusSubresource(pod).Build()

	pod.Object["status"] = map[string]any{"phase": "Running"}
	if err := c.Status().Update(context.Background(), pod); err != nil {
		t.Fatal(err)
	}
}
