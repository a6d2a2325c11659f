rules:
  - kind: ./old-interfaces.ts
    name: '{{name}}-interface'
    title: 'Webhooks: the `{{role}}` interface was removed'
    role: '{{role}}'
    message: The `{{role}}` interface was removed in controller-runtime 0.20.
    details: >-
      Do not just delete the line. The code would compile, but the builder would register nothing: with
      `failurePolicy: Fail` every matching request fails, and with `Ignore` every one passes untouched.
    remedy: &adapter >-
      Adds an unexported adapter that forwards to the existing methods, registers it wherever the type is registered,
      and updates the assertions. From 0.20 it also passes the option with which a defaulter still removes unknown fields.
    guide: { source: 'v0.19.7/pkg/webhook/admission/{{name}}.go', symbol: 'admission.{{role}}' }
    rows:
      - with: { name: defaulter, role: Defaulter }
      - with: { name: validator, role: Validator }

  - name: implicit-webhook
    title: 'Webhook builder: methods on the API type are no longer registered'
    kind: ./implicit-registration.ts
    message: Since controller-runtime 0.20, the builder does not find webhook methods on the API type.
    details: >-
      This compiles, returns no error and logs nothing, but the admission path is not served. With
      `failurePolicy: Fail` every matching request fails, and with `Ignore` every one passes untouched.
    remedy: *adapter
    guide: &for { source: v0.19.7/pkg/builder/webhook.go, symbol: builder.WebhookBuilder.For }
    correction: &stale That is true only up to 0.19, although v0.20.4 still has the same comment.

  - name: implicit-webhook-unresolved
    title: 'Webhook builder: this object may lose its webhooks'
    kind: ./unresolved-registration.ts
    impact: silent
    message: If this object has `Default` or `Validate…` methods, controller-runtime 0.20 no longer registers them.
    details: >-
      Breakwater cannot tell the object's type from this repository's source. A builder that only serves conversion is
      not affected.
    remedy: >-
      For each type that has those methods, write an adapter that calls them, and pass it to `WithDefaulter` or
      `WithValidator`.
    guide: *for
    correction: *stale

  - kind: ./old-constructors.ts
    name: '{{name}}-webhook-for'
    title: 'Webhooks: `{{function}}` was removed'
    role: '{{role}}'
    message: '`admission.{{function}}` was removed in controller-runtime 0.20.'
    remedy: Calls `admission.WithCustom{{role}}` with an adapter that forwards to the existing methods.
    guide: { source: 'v0.19.7/pkg/webhook/admission/{{file}}.go', symbol: 'admission.{{function}}' }
    rows:
      - with: { name: defaulting, role: Defaulter, function: DefaultingWebhookFor, file: defaulter }
      - with: { name: validating, role: Validator, function: ValidatingWebhookFor, file: validator }

  - name: defaulter-keeps-unknown-fields
    title: 'Webhooks: defaulters no longer remove unknown fields'
    kind: ./pruning.ts
    impact: silent
    message: Since controller-runtime 0.20, this defaulter no longer removes the fields that its Go type does not know.
    details: >-
      Up to 0.19 it removed those, and also zero values in `omitempty` fields, such as `paused: false`. Keeping them
      is the better choice for types that you do not own, such as Pods.
    remedy: >-
      Passes `admission.DefaulterRemoveUnknownOrOmitableFields`, so that objects are stored as before. For a type from
      another project this needs review.
    guide: { source: v0.20.4/pkg/webhook/admission/defaulter_custom.go, symbol: admission.DefaulterRemoveUnknownOrOmitableFields }

  - name: defaulter-signature
    title: 'Webhooks: `WithDefaulter` and `WithCustomDefaulter` take options'
    kind: ./variadic-signatures.ts
    message: >-
      Since controller-runtime 0.20, `WithDefaulter` and `WithCustomDefaulter` take `...admission.DefaulterOption`, so
      a type without it no longer fits.
    details: Calls are not affected. Function types and interfaces that spell out the old signature are.
    remedy: Adds the parameter to the function type or interface. Anything else of that type needs it as well.
    guide: { source: v0.20.4/pkg/builder/webhook.go, symbol: builder.WebhookBuilder.WithDefaulter }

  - name: webhook-never-registered
    title: 'Webhook builder: these methods are never registered'
    kind: ./never-registered.ts
    anyVersion: true
    message: These webhook methods take a context, but are never passed to the builder.
    details: >-
      No release of controller-runtime finds such methods by itself, so they do not run. Since 0.15, nor does any find
      validation methods that return no warnings.
    remedy: >-
      Adds `WithDefaulter` or `WithValidator`, or the warnings. Objects that were stored while the webhook was off may
      then be rejected on their next update.
    guide: { source: v0.20.4/pkg/builder/webhook.go, symbol: builder.WebhookBuilder.WithValidator }

  - name: receiver-used-as-object
    title: 'Webhooks: a method uses its receiver, not the request''s object'
    kind: ./receiver-as-object.ts
    anyVersion: true
    message: The receiver is the empty value that was registered, not the object in the request.
    details: Checks on it see zero values, and defaults written to it never reach the object. Log lines are not reported.
    remedy: Assigns the method's last parameter to the receiver before anything else.
    guide: { source: v0.20.4/pkg/webhook/admission/validator_custom.go, symbol: admission.CustomValidator }

  - name: update-objects-swapped
    title: 'Webhooks: `ValidateUpdate` has the old and new objects swapped'
    kind: ./swapped-update.ts
    anyVersion: true
    message: '`ValidateUpdate` is given the old object first and the new one last, but this takes them the other way round.'
    details: The method validates what is already stored, and lets any change through.
    remedy: Swaps the names of the two parameters.
