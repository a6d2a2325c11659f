package main

import (
	"log"

	shipyardv1 "example.com/shipyard/api/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
)

func main() {
	ctrl.SetLogger(zap.New())
	mgr, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := shipyardv1.AddToScheme(mgr.GetScheme()); err != nil {
		log.Fatal(err)
	}
	if err := ctrl.NewWebhookManagedBy(mgr).For(&shipyardv1.Hull{}).Complete(); err != nil {
		log.Fatal(err)
	}
	log.Fatal(mgr.Start(ctrl.SetupSignalHandler()))
}
