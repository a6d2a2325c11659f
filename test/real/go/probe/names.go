package main

import (
	_ "unsafe"

	"k8s.io/apimachinery/pkg/util/sets"
)

// Since 0.19 a controller's name stays taken until the process ends. Each call of a fixture stands for a new process.
//
//go:linkname usedNames sigs.k8s.io/controller-runtime/pkg/controller.usedNames
var usedNames sets.Set[string]
