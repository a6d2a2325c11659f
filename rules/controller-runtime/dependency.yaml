id: controller-runtime
title: controller-runtime
ecosystem: go
sources: [sigs.k8s.io/controller-runtime]

lockstep:
  # The staging modules in the go.mod of k8s.io/kubernetes v1.36. Others, such as k8s.io/utils, have their own versions.
  - modules:
      - k8s.io/api
      - k8s.io/apiextensions-apiserver
      - k8s.io/apimachinery
      - k8s.io/apiserver
      - k8s.io/cli-runtime
      - k8s.io/client-go
      - k8s.io/cloud-provider
      - k8s.io/cluster-bootstrap
      - k8s.io/code-generator
      - k8s.io/component-base
      - k8s.io/component-helpers
      - k8s.io/controller-manager
      - k8s.io/cri-api
      - k8s.io/cri-client
      - k8s.io/cri-streaming
      - k8s.io/csi-translation-lib
      - k8s.io/dynamic-resource-allocation
      - k8s.io/endpointslice
      - k8s.io/externaljwt
      - k8s.io/kms
      - k8s.io/kube-aggregator
      - k8s.io/kube-controller-manager
      - k8s.io/kube-proxy
      - k8s.io/kube-scheduler
      - k8s.io/kubectl
      - k8s.io/kubelet
      - k8s.io/metrics
      - k8s.io/mount-utils
      - k8s.io/pod-security-admission
      - k8s.io/sample-apiserver
      - k8s.io/sample-cli-plugin
      - k8s.io/sample-controller
      - k8s.io/streaming
    parent: { module: k8s.io/kubernetes, major: 1 }
    added:
      k8s.io/endpointslice: v0.28.0
      k8s.io/cri-client: v0.31.0
      k8s.io/externaljwt: v0.32.0
      k8s.io/cri-streaming: v0.36.0
      k8s.io/streaming: v0.36.0

dependents:
  likely: [operator, cert-controller, cluster-api, crossplane-runtime, fluxcd/pkg/runtime, karpenter, kueue]
  # General libraries and cloud SDKs, which are most of the files in a vendor folder.
  never:
    - cloud.google.com/go
    - github.com/Azure/azure-sdk-for-go
    - github.com/aws/aws-sdk-go
    - github.com/go-openapi/
    - github.com/onsi/
    - github.com/prometheus/
    - github.com/spf13/
    - go.opentelemetry.io/otel
    - go.uber.org/
    - golang.org/x/
    - google.golang.org/
    - k8s.io/klog
    - k8s.io/kube-openapi
  broken:
    # Each of these packages asserts `admission.Defaulter`. Their `storage` packages do not.
    - module: github.com/Azure/azure-service-operator/v2
      from: v2.1.0
      through: v2.11.0
      packages: '^api/[^/]+/v1api\d{8}(preview)?$'
      since: '0.20.0'
      fixedIn: v2.13.0
    - module: github.com/open-policy-agent/cert-controller
      from: v0.10.1
      through: v0.10.1
      packages: '^pkg/rotator$'
      since: '0.18.0'
    - module: github.com/open-policy-agent/cert-controller
      from: v0.11.0
      through: v0.11.0
      packages: '^pkg/rotator$'
      since: '0.21.0'
    - module: github.com/ray-project/kuberay/ray-operator
      from: v1.1.1
      through: v1.1.1
      packages: '^apis/ray/v1$'
      since: '0.20.0'
