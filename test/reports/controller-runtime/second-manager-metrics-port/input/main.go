package main

import (
	"flag"
	"log"

	"k8s.io/client-go/tools/clientcmd"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

func main() {
	var metrics, remoteFile string
	flag.StringVar(&metrics, "metrics", ":8080", "where to serve metrics")
	flag.StringVar(&remoteFile, "remote", "", "the remote cluster's kubeconfig")
	flag.Parse()
	ctrl.SetLogger(zap.New())

	remoteConfig, err := clientcmd.BuildConfigFromFlags("", remoteFile)
	if err != nil {
		log.Fatal(err)
	}
	remote, err := ctrl.NewManager(remoteConfig, ctrl.Options{
		Metrics: server.Options{BindAddress: metrics},
	})
	if err != nil {
		log.Fatal(err)
	}
	local, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{
		LeaderElection:   true,
		LeaderElectionID: "harbour",
	})
	if err != nil {
		log.Fatal(err)
	}

	ctx := ctrl.SetupSignalHandler()
	go func() { log.Fatal(remote.Start(ctx)) }()
	log.Fatal(local.Start(ctx))
}
