source: openshift-kni/oran-o2ims#2688
cause: 0.23 gave NewWebhookManagedBy a second argument, so imported API packages of other projects that still pass one stopped compiling and blocked the bump.
to: controller-runtime=0.23
firstTry: missed
item: 'Dependencies that build webhooks'
