source: DataDog/chaos-controller#1059
cause: From 0.21 the cache answers a list with a continue token that it then refuses, so a webhook that pages through the manager's client denied requests.
to: controller-runtime=0.21
at: { file: census/census.go, line: 24 }
firstTry: missed
rule: controller-runtime-0.21/cached-list-continue
