format: 2
id: controller-runtime-0.21
version: '0.21.0'
target: '0.21.0'
proof: >-
  Written from a comparison of the exported API with the release before. Each example passes Go's type checker against
  that release, and each fixed one against v0.21.0.
  Each safe fix that changes a statement is run before and after, and behaves the same.
guide:
  title: controller-runtime v0.21.0 release notes
  page: https://github.com/kubernetes-sigs/controller-runtime/releases/tag/v0.21.0
requires:
  go: '1.24.0'
  k8s.io/api: v0.33.0
  k8s.io/apiextensions-apiserver: v0.33.0
  k8s.io/apimachinery: v0.33.0
  k8s.io/apiserver: v0.33.0
  k8s.io/client-go: v0.33.0
  k8s.io/component-base: v0.33.0
summary: Unmanaged controllers lose their manager, the warning logger takes a context, and clients are no longer throttled.

rules:
  - name: new-unmanaged
    kind: usage-changed
    keys: [NewUnmanaged, NewTypedUnmanaged]
    fixTitle: Take the defaults from the manager
    imports: &imports
      controller: ~/pkg/controller
      logf: ~/pkg/log
    cases:
      - match: controller.NewUnmanaged($name, $manager, $options)
        replace: "controller.NewUnmanaged($name, func(withDefaults controller.Options) controller.Options {\n\twithDefaults.DefaultFromConfig($manager.GetControllerOptions())\n\treturn withDefaults\n}($options))"
      - match: controller.NewTypedUnmanaged($name, $manager, $options)
        noFix: &byHand Drop the manager, and call `DefaultFromConfig(mgr.GetControllerOptions())` on the options first.
      - { match: 'controller.NewTypedUnmanaged[$request]($name, $manager, $options)', noFix: *byHand }
    safety: safe
    message: Since controller-runtime 0.21, an unmanaged controller is built without a manager.
    details: Just deleting the argument would lose the manager's logger and its defaults for controllers.
    remedy: Copies those defaults into the options with `DefaultFromConfig`.

  - name: warning-logger
    kind: usage-changed
    keys: [NewKubeAPIWarningLogger]
    fixTitle: Use `WarningHandlerWithContext`
    imports: *imports
    safety: review
    risk: warnings will appear under another logger's name
    cases:
      - form: statement
        match: $config.WarningHandler = logf.NewKubeAPIWarningLogger($logger, $options)
        replace: $config.WarningHandlerWithContext = logf.NewKubeAPIWarningLogger($options)
      - match: logf.NewKubeAPIWarningLogger($logger, $options)
        noFix: Drop the logger, and use the result as a `rest.WarningHandlerWithContext`.
    message: Since controller-runtime 0.21, the warning logger takes its logger from each request's context.
    remedy: Drops the logger and sets `WarningHandlerWithContext`. Warnings then appear under another logger's name.

  - name: watch-error-handler
    kind: ./watch-error-handler.ts
    message: Since controller-runtime 0.21, a cache's watch error handler takes a context first.
    remedy: >-
      Adds the parameter to a function literal. A call of client-go's `DefaultWatchErrorHandler` inside it needs the
      context too, so that is left to you.

  - name: client-not-throttled
    kind: ../shared/config-default.ts
    impact: note
    calls: [~.NewManager, ~/pkg/manager.New]
    origins: [~.GetConfig(), ~.GetConfigOrDie(), ~/pkg/client/config.GetConfig(), ~/pkg/client/config.GetConfigOrDie()]
    field: QPS
    fixTitle: Keep the limit of 20 requests a second
    risk: this overwrites any limit that another package sets
    restore: $config.QPS, $config.Burst = 20, 30
    message: Since controller-runtime 0.21, this config does not limit the rate of requests.
    details: The API server's priority and fairness takes over. A busy operator sends it more.
    remedy: Sets `QPS` and `Burst` to the old defaults.

  - name: informer-handler-options
    kind: method-required
    interfaces: [~/pkg/cache.Informer]
    methods: [AddEventHandlerWithOptions]
    message: Since controller-runtime 0.21, an informer also needs `AddEventHandlerWithOptions`.
    remedy: Add the method, or embed the interface.

manual:
  - title: Lists that are reused across namespaces
    text: A cache of several namespaces replaces the items of the list that it is given, and no longer adds to them.

expect:
  - title: Linters flag `Result.Requeue`
    text: It is deprecated in favour of `RequeueAfter`, and still works.
