# What changes in the Kubernetes libraries with v0.34.
rules:
  - kind: symbol-removed
    message: '{{what}} removed in {{module}} v0.34, which controller-runtime 0.22 needs.'
    changedIn: '{{module}}'
    rows:
      - name: object-diff
        title: 'Diffs: `ObjectDiff` and its relatives became `Diff`'
        symbols:
          - k8s.io/apimachinery/pkg/util/diff.ObjectDiff
          - k8s.io/apimachinery/pkg/util/diff.ObjectGoPrintDiff
          - k8s.io/apimachinery/pkg/util/diff.ObjectReflectDiff
          - k8s.io/apimachinery/pkg/util/diff.StringDiff
        to: diff.Diff
        imports: { diff: k8s.io/apimachinery/pkg/util/diff }
        risk: the text of the difference changes, and leaves out what JSON does not show
        with: { what: This function was, module: k8s.io/apimachinery }
        remedy: Calls `diff.Diff`. To keep the old text, call `cmp.Diff` of go-cmp.
      - name: ignore-unset
        title: 'Diffs: `IgnoreUnset` was removed'
        symbols: [k8s.io/apimachinery/pkg/util/diff.IgnoreUnset]
        with: { what: '`diff.IgnoreUnset` was', module: k8s.io/apimachinery }
        remedy: Use `equality.Semantic.DeepDerivative`, or an option of go-cmp.
      - name: testing-type-converter
        title: 'Apply configurations: `testing.TypeConverter` was removed'
        symbols: [k8s.io/client-go/testing.TypeConverter, k8s.io/client-go/testing.TypeResolver]
        with: { what: This type was, module: k8s.io/client-go }
        remedy: Generate the apply configurations again, with k8s.io/code-generator v0.34 or later.

  - name: labels-lookup
    title: 'Labels: the interface also has `Lookup`'
    kind: method-required
    changedIn: k8s.io/apimachinery
    interfaces: [k8s.io/apimachinery/pkg/labels.Labels]
    methods: [Lookup]
    message: In k8s.io/apimachinery v0.34, which controller-runtime 0.22 needs, `labels.Labels` also needs `Lookup`.
    remedy: Add the method, which returns what `Get` and `Has` do.

  - name: merge-diff-major
    title: 'Managed fields: the libraries take the types of structured-merge-diff v6'
    kind: ./merge-diff.ts
    changedIn: k8s.io/apimachinery
    message: In k8s.io/apimachinery v0.34, which controller-runtime 0.22 needs, this takes a type of structured-merge-diff v6.
    remedy: >-
      Import `sigs.k8s.io/structured-merge-diff/v6` in place of v4. If the code is generated, generate it again with
      k8s.io/code-generator v0.34 or later.

  - name: networking-v1alpha1
    title: 'Kubernetes API: `networking/v1alpha1` was removed'
    kind: package-removed
    changedIn: k8s.io/api
    package:
      - k8s.io/api/networking/v1alpha1
      - k8s.io/client-go/applyconfigurations/networking/v1alpha1
      - k8s.io/client-go/informers/networking/v1alpha1
      - k8s.io/client-go/kubernetes/typed/networking/v1alpha1
      - k8s.io/client-go/listers/networking/v1alpha1
    message: The packages of `networking/v1alpha1` were removed in k8s.io/api v0.34, which controller-runtime 0.22 needs.
    remedy: Use `networking/v1`.
