// Package v1 holds the shop.example.com/v1 API.
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var GroupVersion = schema.GroupVersion{Group: "shop.example.com", Version: "v1"}

func AddToScheme(scheme *runtime.Scheme) {
	scheme.AddKnownTypes(GroupVersion, &Cache{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
}

type CacheSpec struct {
	// Engine is redis or memcached. It cannot be changed.
	Engine string `json:"engine,omitempty"`
	// Replicas can only grow.
	Replicas int32 `json:"replicas,omitempty"`
	// Protected blocks deletion.
	Protected bool `json:"protected,omitempty"`
}

// Cache is an in-memory store for one service.
type Cache struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec CacheSpec `json:"spec"`
}

func (c *Cache) DeepCopyObject() runtime.Object {
	out := *c
	c.ObjectMeta.DeepCopyInto(&out.ObjectMeta)
	return &out
}
