//go:build v0.14 || v0.15

package main

import "sigs.k8s.io/controller-runtime/pkg/metrics"

// A manager that a fixture builds must not listen on every interface.
func init() { metrics.DefaultBindAddress = "0" }
