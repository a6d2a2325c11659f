package main

import (
	"context"
	"reflect"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// reconciledRequests starts the managers, then creates, updates and deletes objects in their clusters. For each of
// those steps, it returns the requests that reached a reconciler.
func (w *world) reconciledRequests() map[string]nameSet {
	var lock sync.Mutex
	names := nameSet{}
	record := reconcile.Func(func(_ context.Context, request reconcile.Request) (reconcile.Result, error) {
		lock.Lock()
		defer lock.Unlock()
		names.add(request.NamespacedName)
		return reconcile.Result{}, nil
	})
	steps := map[string]nameSet{}
	finish := func(step string) {
		waitUntilIdle()
		lock.Lock()
		defer lock.Unlock()
		steps[step], names = names, nameSet{}
	}

	for _, controller := range w.controllers {
		fieldAt(controller, "Do").Set(reflect.ValueOf(record))
	}
	objects := map[*apiServer][]client.Object{}
	for server, mgr := range w.managers {
		objects[server] = objectsFor(server)
		for _, object := range objects[server] {
			get(mgr.GetCache().GetInformer(background, object))
		}
		defer start(mgr.Start)()
		mgr.GetCache().WaitForCacheSync(background)
	}
	for _, controller := range w.controllers {
		waitUntil("the controller has started", fieldAt(controller, "Started").Bool)
	}
	finish("start")

	for _, step := range []string{"create", "update", "delete"} {
		for server, mgr := range w.managers {
			for _, object := range objects[server] {
				write(server.client, step, object)
				waitUntil("the cache has seen the "+step, func() bool {
					cached := object.DeepCopyObject().(client.Object)
					err := mgr.GetCache().Get(background, client.ObjectKeyFromObject(object), cached)
					if step == "delete" {
						return err != nil
					}
					return err == nil && cached.GetResourceVersion() == object.GetResourceVersion()
				})
			}
		}
		finish(step)
	}
	return steps
}

func write(c client.Client, step string, object client.Object) {
	switch step {
	case "create":
		must(c.Create(background, object))
	case "update":
		// Neither the generation nor the labels change, so predicates on those drop this event.
		object.SetAnnotations(map[string]string{"updated": "true"})
		must(c.Update(background, object))
	case "delete":
		must(c.Delete(background, object))
	}
}

// objectsFor returns two objects of each kind. That of shard a has a controlling owner, and that of shard b a plain one.
func objectsFor(server *apiServer) []client.Object {
	var objects []client.Object
	for _, shard := range []string{"a", "b"} {
		pod := &corev1.Pod{Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "main", Image: "none"}}}}
		for _, object := range []client.Object{&corev1.Secret{}, &corev1.ConfigMap{}, &corev1.Node{}, pod} {
			kind := strings.ToLower(reflect.TypeOf(object).Elem().Name())
			name, controls := server.name+"-"+kind+"-shard-"+shard, shard == "a"
			object.SetName(name)
			if kind != "node" {
				object.SetNamespace("team-a")
			}
			object.SetLabels(map[string]string{"shard": shard})
			object.SetOwnerReferences([]metav1.OwnerReference{
				{APIVersion: "apps/v1", Kind: "Deployment", Name: "owner-of-" + name, UID: "1", Controller: &controls},
			})
			objects = append(objects, object)
		}
	}
	return objects
}
