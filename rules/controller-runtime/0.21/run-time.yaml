# What still compiles, and then fails in a cluster or a test.
rules:
  - name: cached-list-continue
    title: 'Cache: a loop over the pages of a list fails'
    kind: ./paged-cache.ts
    message: Since controller-runtime 0.21, each list from the cache has a continue token, which the cache then refuses.
    details: >-
      The request for the second page returns "continue list option is not supported by the cache". The token used to be
      empty, so the loop stopped after one page and missed the rest.
    remedy: List without `Limit` and `Continue`, or read the pages through the manager's `GetAPIReader()`.
