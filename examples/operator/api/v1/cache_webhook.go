package v1

import (
	"errors"

	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

func (c *Cache) SetupWebhookWithManager(mgr ctrl.Manager) error {
	return ctrl.NewWebhookManagedBy(mgr).
		For(c).
		Complete()
}

var _ webhook.Defaulter = &Cache{}

func (c *Cache) Default() {
	if c.Spec.Engine == "" {
		c.Spec.Engine = "redis"
	}
	if c.Spec.Replicas == 0 {
		c.Spec.Replicas = 1
	}
}

var _ webhook.Validator = &Cache{}

func (c *Cache) ValidateCreate() (admission.Warnings, error) {
	switch c.Spec.Engine {
	case "redis":
		return nil, nil
	case "memcached":
		return admission.Warnings{"memcached loses its data on restart"}, nil
	default:
		return nil, errors.New("spec.engine must be redis or memcached")
	}
}

func (c *Cache) ValidateUpdate(old runtime.Object) (admission.Warnings, error) {
	before := old.(*Cache)
	if c.Spec.Engine != before.Spec.Engine {
		return nil, errors.New("spec.engine cannot be changed")
	}
	if c.Spec.Replicas < before.Spec.Replicas {
		return nil, errors.New("spec.replicas cannot shrink")
	}
	return nil, nil
}

func (c *Cache) ValidateDelete() (admission.Warnings, error) {
	if c.Spec.Protected {
		return nil, errors.New("the cache is protected")
	}
	return nil, nil
}
