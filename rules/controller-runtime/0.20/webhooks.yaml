rules:
  - kind: ./old-interfaces.ts
    name: '{{name}}-interface'
    role: '{{role}}'
    message: The `{{role}}` interface was removed in controller-runtime 0.20.
    details: >-
      Do not just delete the line. The code would compile, but the builder would register nothing: with
      `failurePolicy: Fail` every matching request fails, and with `Ignore` every one passes untouched.
    remedy: &adapter >-
      Adds an unexported adapter that forwards to the existing methods, registers it wherever the type is registered,
      and updates the assertions. From 0.20 it also passes the option that keeps a defaulter pruning unknown fields.
    guide: &interfaces { keywords: [deprecated, Defaulter, Validator] }
    rows:
      - with: { name: defaulter, role: Defaulter }
      - with: { name: validator, role: Validator }

  - name: implicit-webhook
    kind: ./implicit-registration.ts
    message: Since controller-runtime 0.20, the builder does not find webhook methods on the API type.
    details: >-
      This compiles, returns no error and logs nothing, but the admission path is not served. With
      `failurePolicy: Fail` every matching request fails, and with `Ignore` every one passes untouched.
    remedy: *adapter
    guide: *interfaces
    correction: The notes name only the interfaces. The builder also stopped looking for their methods.

  - name: implicit-webhook-unresolved
    kind: ./unresolved-registration.ts
    impact: silent
    message: If this object has `Default` or `Validate…` methods, controller-runtime 0.20 no longer registers them.
    details: The type cannot be read from this repository's source. A chain that only serves conversion is fine.
    remedy: For each type that has those methods, pass an adapter to `WithDefaulter` or `WithValidator`.
    guide: *interfaces
    correction: The notes name only the interfaces. The builder also stopped looking for their methods.

  - kind: ./old-constructors.ts
    name: '{{name}}-webhook-for'
    role: '{{role}}'
    message: '`admission.{{function}}` was removed in controller-runtime 0.20.'
    remedy: Calls `admission.WithCustom{{role}}` with an adapter that forwards to the existing methods.
    guide: *interfaces
    rows:
      - with: { name: defaulting, role: Defaulter, function: DefaultingWebhookFor }
      - with: { name: validating, role: Validator, function: ValidatingWebhookFor }

  - name: defaulter-keeps-unknown-fields
    kind: ./pruning.ts
    impact: silent
    message: Since controller-runtime 0.20, this defaulter leaves in place the fields that its Go type drops.
    details: >-
      Until 0.19 its patch removed fields that the Go type lacks, and zero values in `omitempty` fields, such as
      `paused: false`. Keeping them is the better choice for types that you do not own, such as Pods.
    remedy: >-
      Passes `admission.DefaulterRemoveUnknownOrOmitableFields`, so that objects are stored as before. For a type from
      another project this needs review.
    guide: { keywords: [deleting, unknown fields, CustomDefaulter] }
    correction: Explicit zero values in `omitempty` fields are kept too.

  - name: defaulter-signature
    kind: ./variadic-signatures.ts
    message: This takes `...admission.DefaulterOption` since controller-runtime 0.20, and no longer fits the type given.
    details: Calls are not affected. Function types and interfaces that spell out the old signature are.
    remedy: Adds the parameter to the function type or interface. Anything else of that type needs it as well.
    guide: { keywords: [deleting, unknown fields, CustomDefaulter] }
    correction: The options for this change made `WithDefaulter` and `WithCustomDefaulter` variadic.

  - name: webhook-never-registered
    kind: ./never-registered.ts
    anyVersion: true
    message: Webhook methods in the new style are never passed to the builder.
    details: No version of controller-runtime finds methods that take a context by itself, so they do not run.
    remedy: >-
      Adds `WithDefaulter` or `WithValidator`. Objects that were stored while the webhook was off may then be rejected
      on their next update.
    guide: omitted

  - name: receiver-used-as-object
    kind: ./receiver-as-object.ts
    anyVersion: true
    message: The receiver is the empty value that was registered, not the object in the request.
    details: Checks on it see zero values, and defaults written to it never reach the object. Log lines are not reported.
    remedy: Assigns the method's last parameter to the receiver before anything else.
    guide: omitted

  - name: update-objects-swapped
    kind: ./swapped-update.ts
    anyVersion: true
    message: '`ValidateUpdate` is given the old object first and the new one last, but this takes them the other way round.'
    details: The method validates what is already stored, and lets any change through.
    remedy: Swaps the names of the two parameters.
    guide: omitted
