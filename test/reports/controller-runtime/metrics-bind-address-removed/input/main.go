package main

import (
	"flag"
	"log"

	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
)

type settings struct {
	metrics string
}

func main() {
	var given settings
	flag.StringVar(&given.metrics, "metrics", ":8080", "where to serve metrics")
	flag.Parse()
	ctrl.SetLogger(zap.New())
	log.Fatal(run(&given))
}

func run(given *settings) error {
	mgr, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{
		MetricsBindAddress: given.metrics,
		Port:               9443,
	})
	if err != nil {
		return err
	}
	return mgr.Start(ctrl.SetupSignalHandler())
}
