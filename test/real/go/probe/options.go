package main

import (
	"fmt"
	"net/http"
	"reflect"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/cluster"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// observeCluster starts a manager or a cluster, and reports what its options did.
func (w *world) observeCluster(c cluster.Cluster, err error) observation {
	if err != nil {
		return observation{"failed": true}
	}
	// Until the cache is started, only a read that goes to the API server succeeds.
	seen := observation{"secrets bypass the cache": c.GetClient().List(background, &corev1.SecretList{}) == nil}
	get(c.GetCache().GetInformer(background, &corev1.ConfigMap{}))
	defer start(c.Start)()
	describeCache(seen, c.GetCache())
	seen["read by the client"] = configMapsIn(c.GetClient())
	seen["dry run"] = isDryRun(c)

	if mgr, ok := c.(manager.Manager); ok {
		<-mgr.Elected()
		waitUntilIdle()
		seen["metrics"] = w.servedPaths()
		// Starting the server would need the fixture's port and certificates, so its settings are read instead.
		if server := fieldAt(mgr, "webhookServer"); !server.IsNil() {
			port, host, folder := findField(server, "Port"), findField(server, "Host"), findField(server, "CertDir")
			if !port.IsZero() || !host.IsZero() || !folder.IsZero() {
				seen["webhook server"] = fmt.Sprint(host, ":", port, " ", folder)
			}
		}
	}
	return seen
}

func (w *world) observeCache(options cache.Options) observation {
	options.Mapper = w.hub.client.RESTMapper()
	c := get(cache.New(w.hub.config, options))
	defer start(c.Start)()
	seen := observation{}
	describeCache(seen, c)
	return seen
}

func describeCache(seen observation, c cache.Cache) {
	c.WaitForCacheSync(background)
	seen["watched"] = configMapsIn(c)
	seen["resync"] = time.Duration(findField(reflect.ValueOf(c), "resync").Int()).String()

	var first, second corev1.ConfigMapList
	for _, list := range []*corev1.ConfigMapList{&first, &second} {
		must(c.List(background, list, client.HasLabels{"app"}))
	}
	for _, other := range second.Items {
		if reflect.ValueOf(other.Labels).Pointer() == reflect.ValueOf(first.Items[0].Labels).Pointer() {
			seen["reads share memory"] = true
		}
	}
}

func configMapsIn(reader client.Reader) any {
	var list corev1.ConfigMapList
	if reader.List(background, &list) != nil {
		return "failed"
	}
	names := nameSet{}
	for i := range list.Items {
		names.add(client.ObjectKeyFromObject(&list.Items[i]))
	}
	return names
}

func isDryRun(c cluster.Cluster) bool {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "written"}}
	must(c.GetClient().Create(background, secret))
	err := get(client.New(c.GetConfig(), client.Options{Mapper: c.GetRESTMapper()})).Delete(background, secret)
	must(client.IgnoreNotFound(err))
	return err != nil
}

func (w *world) servedPaths() []string {
	var served []string
	for _, path := range []string{"/metrics", "/debug"} {
		if w.address == "" {
			break
		}
		if response, err := http.Get("http://" + w.address + path); err == nil {
			served = append(served, fmt.Sprint(path, " ", response.StatusCode))
			must(response.Body.Close())
		}
	}
	return served
}
