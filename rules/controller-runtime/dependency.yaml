id: controller-runtime
title: controller-runtime
ecosystem: go
sources: [sigs.k8s.io/controller-runtime]

lockstep:
  # The staging modules in the go.mod of k8s.io/kubernetes v1.37. Others, such as k8s.io/utils, have their own versions.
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

# Breakwater reads no library's source for types, so this says which fields lead to the types that rules look for.
members:
  ~/pkg/cache.Options: [~.Options.Cache, ~/pkg/manager.Options.Cache, ~/pkg/cluster.Options.Cache]
  ~/pkg/client.Options: [~.Options.Client, ~/pkg/manager.Options.Client, ~/pkg/cluster.Options.Client]
  ~/pkg/webhook.Options: [~/pkg/webhook.DefaultServer.Options]
  k8s.io/api/apps/v1.DaemonSetSpec: [k8s.io/api/apps/v1.DaemonSet.Spec]
  k8s.io/api/apps/v1.DeploymentSpec: [k8s.io/api/apps/v1.Deployment.Spec]
  k8s.io/api/apps/v1.StatefulSetSpec: [k8s.io/api/apps/v1.StatefulSet.Spec]
  k8s.io/api/batch/v1.JobSpec: [k8s.io/api/batch/v1.Job.Spec]
  k8s.io/api/core/v1.Container: ['k8s.io/api/core/v1.PodSpec.Containers[]']
  k8s.io/api/core/v1.PersistentVolumeClaim:
    - k8s.io/api/apps/v1.StatefulSetSpec.VolumeClaimTemplates[]
    - k8s.io/api/core/v1.PersistentVolumeClaim.DeepCopy()
    - k8s.io/api/core/v1.PersistentVolumeClaimList.Items[]
  k8s.io/api/core/v1.PersistentVolumeClaimSpec:
    - k8s.io/api/core/v1.PersistentVolumeClaim.Spec
    - k8s.io/api/core/v1.PersistentVolumeClaimSpec.DeepCopy()
    - k8s.io/api/core/v1.PersistentVolumeClaimTemplate.Spec
  k8s.io/api/core/v1.PersistentVolumeClaimStatus: [k8s.io/api/core/v1.PersistentVolumeClaim.Status]
  k8s.io/api/core/v1.Pod: ['k8s.io/api/core/v1.PodList.Items[]']
  k8s.io/api/core/v1.PodResourceClaim: ['k8s.io/api/core/v1.PodSpec.ResourceClaims[]']
  k8s.io/api/core/v1.PodSpec: [k8s.io/api/core/v1.Pod.Spec, k8s.io/api/core/v1.PodTemplateSpec.Spec]
  k8s.io/api/core/v1.PodTemplateSpec:
    - k8s.io/api/apps/v1.DaemonSetSpec.Template
    - k8s.io/api/apps/v1.DeploymentSpec.Template
    - k8s.io/api/apps/v1.StatefulSetSpec.Template
    - k8s.io/api/batch/v1.JobSpec.Template
  k8s.io/api/core/v1.ResourceRequirements:
    - k8s.io/api/core/v1.Container.Resources
    - k8s.io/api/core/v1.ResourceRequirements.DeepCopy()
  k8s.io/api/core/v1.Toleration: ['k8s.io/api/core/v1.PodSpec.Tolerations[]']
  k8s.io/api/core/v1.VolumeMount: ['k8s.io/api/core/v1.Container.VolumeMounts[]']
  k8s.io/api/core/v1.VolumeResourceRequirements: [k8s.io/api/core/v1.PersistentVolumeClaimSpec.Resources]
  k8s.io/client-go/applyconfigurations/core/v1.PersistentVolumeClaimSpecApplyConfiguration:
    - k8s.io/client-go/applyconfigurations/core/v1.PersistentVolumeClaimApplyConfiguration.Spec
  k8s.io/client-go/applyconfigurations/core/v1.VolumeResourceRequirementsApplyConfiguration:
    - k8s.io/client-go/applyconfigurations/core/v1.PersistentVolumeClaimSpecApplyConfiguration.Resources
  k8s.io/client-go/kubernetes.Clientset:
    - k8s.io/client-go/kubernetes.NewForConfig()
    - k8s.io/client-go/kubernetes.NewForConfigOrDie()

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
