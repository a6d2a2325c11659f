source: DataDog/datadog-operator#2772
cause: 0.20 moved the registration of the workqueue's metrics to another package, so a k8s.io/component-base that another import brought in registered first and the workqueue_* series vanished.
to: controller-runtime=0.20
firstTry: missed
item: Workqueue metrics that another package takes
