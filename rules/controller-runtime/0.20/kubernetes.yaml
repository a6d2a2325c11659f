# What changes in the Kubernetes libraries with v0.32.
rules:
  - name: auth-proxy-uid
    title: 'Transport: an authenticating proxy also passes a UID'
    kind: usage-changed
    changedIn: k8s.io/client-go
    keys: [NewAuthProxyRoundTripper, SetAuthProxyHeaders]
    imports: { transport: k8s.io/client-go/transport }
    fixTitle: Pass no UID
    risk: a header `X-Remote-Uid` that the request already has is now dropped
    cases:
      - match: transport.NewAuthProxyRoundTripper($user, $groups, $extra, $next)
        replace: transport.NewAuthProxyRoundTripper($user, "", $groups, $extra, $next)
      - match: transport.SetAuthProxyHeaders($request, $user, $groups, $extra)
        replace: transport.SetAuthProxyHeaders($request, $user, "", $groups, $extra)
    message: In client-go v0.32, which controller-runtime 0.20 needs, this function also takes the user's UID.
    remedy: Passes an empty one.

  - name: coordination-v1alpha1
    title: 'Kubernetes API: `coordination/v1alpha1` was removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/coordination/v1alpha1
      - k8s.io/client-go/applyconfigurations/coordination/v1alpha1
      - k8s.io/client-go/informers/coordination/v1alpha1
      - k8s.io/client-go/kubernetes/typed/coordination/v1alpha1
      - k8s.io/client-go/listers/coordination/v1alpha1
    message: The packages of `coordination/v1alpha1` were removed in k8s.io/api v0.32, which controller-runtime 0.20 needs.
    remedy: Use the version of `LeaseCandidate` that your clusters serve.
