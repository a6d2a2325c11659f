// The cache operator defaults and validates Cache objects.
package main

import (
	"flag"
	"os"

	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	shopv1 "example.com/cache-operator/api/v1"
)

func main() {
	host := flag.String("webhook-host", "", "The address that the webhooks listen on.")
	port := flag.Int("webhook-port", 9443, "The port that the webhooks listen on.")
	certificates := flag.String("cert-dir", "", "The directory with tls.crt and tls.key.")
	flag.Parse()
	ctrl.SetLogger(zap.New())

	if err := run(webhook.Options{Host: *host, Port: *port, CertDir: *certificates}); err != nil {
		ctrl.Log.Error(err, "the operator stopped")
		os.Exit(1)
	}
}

func run(serving webhook.Options) error {
	scheme := runtime.NewScheme()
	shopv1.AddToScheme(scheme)

	mgr, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{
		Scheme:        scheme,
		Metrics:       metricsserver.Options{BindAddress: "0"},
		WebhookServer: webhook.NewServer(serving),
	})
	if err != nil {
		return err
	}
	if err := (&shopv1.Cache{}).SetupWebhookWithManager(mgr); err != nil {
		return err
	}
	return mgr.Start(ctrl.SetupSignalHandler())
}
