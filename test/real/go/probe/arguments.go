package main

import (
	"context"
	"net/http"
	"reflect"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

type argument struct {
	// Empty for the only value of its type.
	label string
	make  func(*world) any
}

func constant(label string, value any) argument {
	return argument{label, func(*world) any { return value }}
}

func only(make func(*world) any) []argument {
	return []argument{{"", make}}
}

// argumentsFor returns the values to try for a parameter, so that each branch is taken. Without any, there is no call.
func argumentsFor(parameter reflect.Type, name string) []argument {
	serverIn := func(w *world) *apiServer {
		if name == "spoke" || name == "remote" {
			return w.spoke
		}
		return w.hub
	}
	yes, period := true, 2*time.Hour
	ownShard := predicate.NewPredicateFuncs(func(o client.Object) bool { return o.GetLabels()["shard"] == "a" })
	ignore := reconcile.Func(func(context.Context, reconcile.Request) (reconcile.Result, error) {
		return reconcile.Result{}, nil
	})

	switch parameter {
	case typeOf[bool]():
		return []argument{constant("false", false), constant("true", true)}
	case typeOf[*bool]():
		return []argument{constant("nil", nil), constant("&true", &yes)}
	case typeOf[*time.Duration]():
		return []argument{constant("nil", nil), constant("&2h", &period)}
	case typeOf[string]():
		if name == "address" {
			return only(func(w *world) any { return w.freeAddress() })
		}
		return []argument{constant(`""`, ""), constant("team-b", "team-b")}
	case typeOf[[]string]():
		return []argument{
			constant("nil", nil),
			constant("two", []string{"team-a", "team-b"}),
			constant("one and all", []string{"team-a", ""}),
		}
	case typeOf[*rest.Config]():
		return only(func(w *world) any { return rest.CopyConfig(serverIn(w).config) })
	case typeOf[manager.Manager]():
		return only(func(w *world) any { return w.managerOf(serverIn(w)) })
	case typeOf[cache.Cache]():
		return only(func(w *world) any { return w.managerOf(serverIn(w)).GetCache() })
	case typeOf[controller.Controller]():
		return only(func(w *world) any {
			return get(controller.New("given", w.managerOf(w.hub), controller.Options{Reconciler: ignore}))
		})
	case typeOf[*runtime.Scheme]():
		return only(func(w *world) any { return w.types.scheme })
	case typeOf[reconcile.Reconciler]():
		return []argument{constant("", ignore)}
	case typeOf[predicate.Predicate]():
		return []argument{constant("", ownShard)}
	case typeOf[[]predicate.Predicate]():
		return []argument{constant("nil", nil), constant("one shard", []predicate.Predicate{ownShard})}
	case typeOf[chan event.GenericEvent](), typeOf[<-chan event.GenericEvent]():
		return only(func(*world) any { return eventOfEachShard() })
	case typeOf[client.Object]():
		return only(func(*world) any { return &corev1.Pod{} })
	case typeOf[http.Handler]():
		return []argument{constant("", http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))}
	case typeOf[admission.CustomDefaulter]():
		return []argument{constant("", labeller{})}
	case typeOf[admission.CustomValidator]():
		return validators
	}
	if name == "receiver" {
		return only(func(*world) any { return reflect.New(parameter.Elem()).Interface() })
	}
	return nil
}

func eventOfEachShard() chan event.GenericEvent {
	events := make(chan event.GenericEvent, 2)
	for _, shard := range []string{"a", "b"} {
		metadata := metav1.ObjectMeta{Name: "channel-shard-" + shard, Labels: map[string]string{"shard": shard}}
		events <- event.GenericEvent{Object: &corev1.Pod{ObjectMeta: metadata}}
	}
	return events
}

func combinations(function reflect.Type, names []string) [][]argument {
	lists := [][]argument{nil}
	for i := 0; i < function.NumIn(); i++ {
		var longer [][]argument
		for _, list := range lists {
			for _, next := range argumentsFor(function.In(i), names[i]) {
				longer = append(longer, append(list[:i:i], next))
			}
		}
		lists = longer
	}
	return lists
}

func labelsOf(arguments []argument) string {
	var labels []string
	for _, each := range arguments {
		if each.label != "" {
			labels = append(labels, each.label)
		}
	}
	return strings.Join(labels, ", ")
}
