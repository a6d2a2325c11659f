apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: cache-operator
webhooks:
  - name: default.shop.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    clientConfig:
      service: { name: cache-operator, namespace: shop, path: /mutate-shop-example-com-v1-cache }
    rules:
      - apiGroups: [shop.example.com]
        apiVersions: [v1]
        resources: [caches]
        operations: [CREATE, UPDATE]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: cache-operator
webhooks:
  - name: validate.shop.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    clientConfig:
      service: { name: cache-operator, namespace: shop, path: /validate-shop-example-com-v1-cache }
    rules:
      - apiGroups: [shop.example.com]
        apiVersions: [v1]
        resources: [caches]
        operations: [CREATE, UPDATE, DELETE]
