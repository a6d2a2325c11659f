package limits

import (
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/ratelimiter"
)

func Patient() ratelimiter.RateLimiter {
	return workqueue.NewItemExponentialFailureRateLimiter(time.Second, time.Minute)
}
