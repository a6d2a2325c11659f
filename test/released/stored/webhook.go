package api

import "sigs.k8s.io/controller-runtime/pkg/webhook"

var _ webhook.Defaulter = &Cache{}

var _ webhook.Validator = &Cache{} // breakwater: ignore controller-runtime-0.20/validator-interface -- goes next
