package main

import (
	"context"
	"os"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

var background = context.Background()

// An apiServer's objects have its name in theirs, so that each shows which cluster it came from.
type apiServer struct {
	name   string
	config *rest.Config
	client client.Client
}

// connect makes sure that a server has three namespaces, with a labelled and a plain ConfigMap in each.
func connect(name, kubeconfig string) *apiServer {
	config := get(clientcmd.RESTConfigFromKubeConfig(get(os.ReadFile(kubeconfig))))
	config.QPS, config.Burst = 10000, 10000
	server := &apiServer{name, config, get(client.New(config, client.Options{}))}
	for _, namespace := range []string{"shop", "team-a", "team-b"} {
		kite := map[string]string{"app": "kite"}
		for _, object := range []client.Object{
			&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}},
			&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}},
			&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name + "-kite", Labels: kite}},
		} {
			must(client.IgnoreAlreadyExists(server.client.Create(background, object)))
		}
	}
	return server
}

// A nameSet holds objects by namespace and name. The API server's own come and go, so they are left out.
type nameSet map[string]bool

func (names nameSet) add(key client.ObjectKey) {
	if key.Namespace != "kube-system" {
		names[key.String()] = true
	}
}
