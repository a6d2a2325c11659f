format: 2
id: controller-runtime-0.21
version: '0.21.0'
target: '0.21.0'
proof: >-
  The rules come from comparing the exported API with that of the release before. Each example passes Go's type checker
  against that release, and each fixed one against v0.21.0.
  Where a safe fix changes a statement, the example is run before and after it, and behaves the same.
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
    title: 'Controller: `NewUnmanaged` no longer takes a manager'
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
    guide: { source: v0.21.0/pkg/controller/controller.go, symbol: controller.NewUnmanaged, keywords: [caller] }

  - name: warning-logger
    title: 'Logging: `NewKubeAPIWarningLogger` no longer takes a logger'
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
    guide: { source: v0.21.0/pkg/log/warning_handler.go, symbol: log.NewKubeAPIWarningLogger }

  - name: watch-error-handler
    title: 'Cache: the watch error handler takes a context'
    kind: ./watch-error-handler.ts
    message: Since controller-runtime 0.21, a cache's watch error handler takes a context first.
    remedy: >-
      Adds the parameter to a function literal. If that calls client-go's `DefaultWatchErrorHandler`, change it by
      hand, and pass the context on.

  - name: client-not-throttled
    title: 'Client: requests are no longer limited to 20 a second'
    kind: ../shared/config-default.ts
    impact: note
    calls: [~.NewManager, ~/pkg/manager.New]
    origins: [~.GetConfig(), ~.GetConfigOrDie(), ~/pkg/client/config.GetConfig(), ~/pkg/client/config.GetConfigOrDie()]
    field: QPS
    fixTitle: Keep the limit of 20 requests a second
    risk: this overwrites any limit that another package sets
    restore: $config.QPS, $config.Burst = 20, 30
    message: Since controller-runtime 0.21, a config from `GetConfig` does not limit the rate of requests.
    details: Only the API server's own limits (API Priority and Fairness) apply, so a busy operator sends more requests.
    remedy: Sets `QPS` and `Burst` to the old defaults.
    guide: { source: v0.21.0/pkg/client/config/config.go, symbol: config.GetConfig, keywords: [fairness] }

  - name: informer-handler-options
    title: 'Cache: an informer also needs `AddEventHandlerWithOptions`'
    kind: method-required
    interfaces: [~/pkg/cache.Informer]
    methods: [AddEventHandlerWithOptions]
    message: Since controller-runtime 0.21, an informer also needs `AddEventHandlerWithOptions`.
    remedy: Add the method, or embed the interface.

manual:
  - title: Lists that are reused across namespaces
    ifPresent: [DefaultNamespaces, Namespaces, MultiNamespacedCacheBuilder]
    text: A cache of several namespaces replaces the items of the list that it is given, and no longer adds to them.

expect:
  - title: Linters flag `Result.Requeue`
    ifPresent: Requeue
    text: It is deprecated in favour of `RequeueAfter`, and still works.
