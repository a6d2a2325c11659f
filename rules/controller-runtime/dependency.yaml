id: controller-runtime
title: controller-runtime
ecosystem: go
sources: [sigs.k8s.io/controller-runtime]
