package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"reflect"
	"runtime"

	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/cluster"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// A world holds what one call of a fixture's function is given, and what the call registers.
type world struct {
	hub, spoke  *apiServer
	types       *apiTypes
	managers    map[*apiServer]*recordingManager
	controllers []manager.Runnable
	// A free address on the loopback interface, if the function asked for one.
	address string
}

// A recordingManager is a real manager that tells its world about each controller.
type recordingManager struct {
	manager.Manager
	world *world
}

func (m *recordingManager) Add(runnable manager.Runnable) error {
	if _, ok := runnable.(controller.Controller); ok {
		m.world.controllers = append(m.world.controllers, runnable)
	}
	return m.Manager.Add(runnable)
}

func (w *world) managerOf(server *apiServer) *recordingManager {
	if w.managers == nil {
		w.managers = map[*apiServer]*recordingManager{}
	}
	if w.managers[server] == nil {
		options := manager.Options{Scheme: w.types.scheme}
		// This is not the default, so a controller that loses its manager's options shows it.
		setIfPresent(&options, "Controller.MaxConcurrentReconciles", 3)
		w.managers[server] = &recordingManager{get(w.newManager(server, options)), w}
	}
	return w.managers[server]
}

// newManager lets a manager listen only on the address that this world gave out.
func (w *world) newManager(server *apiServer, options manager.Options) (manager.Manager, error) {
	for _, path := range []string{"MetricsBindAddress", "Metrics.BindAddress"} {
		if address := fieldAt(&options, path); address.IsValid() && (w.address == "" || address.String() != w.address) {
			address.SetString("0")
		}
	}
	yes := true
	setIfPresent(&options, "Controller.SkipNameValidation", &yes)
	return manager.New(server.config, options)
}

func (w *world) freeAddress() string {
	listener := get(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	w.address = listener.Addr().String()
	return w.address
}

func (w *world) call(function reflect.Value, arguments []argument) observation {
	usedNames = nil
	values := make([]reflect.Value, len(arguments))
	for i, each := range arguments {
		values[i] = reflect.New(function.Type().In(i)).Elem()
		if value := each.make(w); value != nil {
			values[i].Set(reflect.ValueOf(value))
		}
	}
	results := function.Call(values)
	if last := len(results) - 1; last >= 0 && results[last].Type() == typeOf[error]() && !results[last].IsNil() {
		// A function that fails before and after its fix would compare as equal, and prove nothing.
		panic(fmt.Sprint(runtime.FuncForPC(function.Pointer()).Name(), " failed: ", results[last]))
	}

	seen := observation{}
	for i, result := range results {
		if observe := w.observerOf(result.Type()); observe != nil && result.Type() != typeOf[error]() {
			seen[fmt.Sprint("result ", i+1)] = observe(result.Interface())
		}
	}
	if hub := w.managers[w.hub]; hub != nil {
		if answers := admissionAnswers(hub, w.types); len(answers) > 0 {
			seen["admission"] = answers
		} else if len(w.controllers) > 0 {
			seen["reconciled"] = w.reconciledRequests()
		}
	}
	return seen
}

func hasObservableResults(function reflect.Type) bool {
	for i := 0; i < function.NumOut(); i++ {
		if new(world).observerOf(function.Out(i)) == nil {
			return false
		}
	}
	return true
}

// observerOf returns nil for a type whose behaviour the probe cannot see.
func (w *world) observerOf(result reflect.Type) func(value any) any {
	switch result {
	case typeOf[error](), typeOf[bool](), typeOf[int](), typeOf[string](), typeOf[[]string]():
		return func(value any) any { return value }
	case typeOf[manager.Options]():
		return func(value any) any { return w.observeCluster(w.newManager(w.hub, value.(manager.Options))) }
	case typeOf[cluster.Options]():
		return func(value any) any {
			return w.observeCluster(cluster.New(w.hub.config, func(o *cluster.Options) { *o = value.(cluster.Options) }))
		}
	case typeOf[cache.Options]():
		return func(value any) any { return w.observeCache(value.(cache.Options)) }
	case typeOf[manager.Manager](), typeOf[cluster.Cluster]():
		return func(value any) any { return w.observeCluster(value.(cluster.Cluster), nil) }
	case typeOf[controller.Controller]():
		return func(value any) any { return fieldAt(value, "MaxConcurrentReconciles").Int() }
	}
	return nil
}

// start runs something until the returned function is called.
func start(run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- run(ctx) }()
	return func() {
		cancel()
		must(<-done)
		http.DefaultClient.CloseIdleConnections()
	}
}
