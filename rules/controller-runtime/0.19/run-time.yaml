# What still compiles, and then fails in a cluster.
rules:
  - name: duplicate-controller-name
    title: 'Controllers: two have the same name'
    kind: ./duplicate-names.ts
    message: Since controller-runtime 0.19, a process cannot build two controllers of the same name.
    remedy: >-
      Names the second controller after its reconciler. Update the dashboards and alerts that select it by the
      `controller` label.
    details: >-
      A controller is named after its kind unless you call `Named`. Building the second returns "controller with name …
      already exists", so the operator exits at start. The finding is `silent` if it depends on a condition, a loop or a call
      that cannot be followed whether both are built.
