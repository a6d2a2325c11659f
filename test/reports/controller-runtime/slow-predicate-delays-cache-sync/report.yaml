source: rook/rook#17804
cause: From 0.23 a controller waits for its handlers to work through the first list, so on a cluster of 900 nodes a slow predicate ran past the cache's sync timeout and the operator never started.
to: controller-runtime=0.23
firstTry: missed
item: Slow predicates and handlers delay the start
