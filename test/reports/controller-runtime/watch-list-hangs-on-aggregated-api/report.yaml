source: rancher/steve#1229
cause: The client-go 0.35 that comes with 0.23 fills informers through a streaming watch by default, so an informer on an aggregated API that never ends the stream stayed unsynced and froze its readers.
to: controller-runtime=0.23
firstTry: missed
item: Informers on aggregated APIs
