package mirror

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	ctrl "sigs.k8s.io/controller-runtime"
)

func Start(ctx context.Context, discovered []schema.GroupVersionResource) {
	factory := dynamicinformer.NewDynamicSharedInformerFactory(dynamic.NewForConfigOrDie(ctrl.GetConfigOrDie()), 0)
	for _, resource := range discovered {
		factory.ForResource(resource)
	}
	factory.Start(ctx.Done())
	factory.WaitForCacheSync(ctx.Done())
}
