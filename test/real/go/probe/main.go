// Probe calls the functions of fixtures, and prints as JSON what the real controller-runtime then does.
//
// The same source is built against every release, beside a generated file that fills in `samples`. It takes the
// kubeconfig files of two throwaway API servers: the hub, where the operator runs, and a spoke.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// A sample is one fixture at one stage.
type sample struct {
	name string
	// By package, its functions under keys such as `setUp(mgr, strict)`, and a value of each struct under `type Name`.
	packages []map[string]any
}

var samples []sample

// An observation has what was seen after one call, by topic.
type observation map[string]any

func main() {
	log.SetLogger(logr.New(log.NullLogSink{}))
	// A fixture that looks for a cluster by itself must find no other than the hub.
	must(os.Setenv("KUBECONFIG", os.Args[1]))
	hub, spoke := connect("hub", os.Args[1]), connect("spoke", os.Args[2])
	results := map[string]map[string]observation{}
	for _, each := range samples {
		results[each.name] = map[string]observation{}
		types := typesOf(each)
		for _, symbols := range each.packages {
			for key, symbol := range symbols {
				function := reflect.ValueOf(symbol)
				if function.Kind() != reflect.Func || !hasObservableResults(function.Type()) {
					continue
				}
				name, parameters, _ := strings.Cut(strings.TrimSuffix(key, ")"), "(")
				for _, arguments := range combinations(function.Type(), strings.Split(parameters, ", ")) {
					world := &world{hub: hub, spoke: spoke, types: types}
					results[each.name][fmt.Sprintf("%s(%s)", name, labelsOf(arguments))] = world.call(function, arguments)
				}
			}
		}
	}
	must(json.NewEncoder(os.Stdout).Encode(results))
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func get[T any](value T, err error) T {
	must(err)
	return value
}
