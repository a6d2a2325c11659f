source: external-secrets/external-secrets#6083
cause: 0.23 made the priority queue the default, and clusters with thousands of objects silently stopped refreshing them until the queue was switched off.
to: controller-runtime=0.23
firstTry: named
item: The priority queue is on
