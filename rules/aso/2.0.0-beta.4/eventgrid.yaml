rules:
  - name: 'event-subscription-{{id}}-destination'
    title: 'Event Grid: a destination was renamed to `{{key}}`'
    kind: renamed
    group: eventgrid.azure.com
    object: EventSubscription
    versions: [v1alpha1api*, v1beta*]
    path: 'spec.destination.{{key}}EventSubscriptionDestination'
    to: '{{key}}'
    inline: properties
    safety: safe
    message: '`{{key}}EventSubscriptionDestination` is named `{{key}}` from ASO 2.0.0-beta.4, and has no `properties` level.'
    details: '`kubectl apply` rejects the old key. With validation off the API server drops it, which leaves the subscription with an empty `destination`.'
    remedy: Renames the key and moves the contents of `properties` up beside `endpointType`.
    guide: { heading: [EventGrid, EventSubscription], row: 'Destination.{{key}}.Properties' }
    correction: 'The guide shows the new key as if it were the old one. `{{key}}EventSubscriptionDestination` must be renamed as well.'
    labels: { Type: Inlined, Timing: migrate immediately }
    recreate: true
    rows:
      - with: { id: azure-function, key: azureFunction }
      - with: { id: event-hub, key: eventHub }
      - with: { id: hybrid-connection, key: hybridConnection }
      - with: { id: service-bus-queue, key: serviceBusQueue }
      - with: { id: service-bus-topic, key: serviceBusTopic }
      - with: { id: storage-queue, key: storageQueue }
      - with: { id: web-hook, key: webHook }

  - name: event-subscription-destination-properties
    title: "Event Grid: a destination's `properties` level was removed"
    kind: inlined
    group: eventgrid.azure.com
    object: EventSubscription
    versions: [v1alpha1api*, v1beta*]
    path:
      - spec.destination.azureFunction.properties
      - spec.destination.eventHub.properties
      - spec.destination.hybridConnection.properties
      - spec.destination.serviceBusQueue.properties
      - spec.destination.serviceBusTopic.properties
      - spec.destination.storageQueue.properties
      - spec.destination.webHook.properties
    safety: safe
    message: A destination has no `properties` level from ASO 2.0.0-beta.4.
    details: This destination has its new name but its old shape, which no release accepts.
    remedy: Moves the contents of `properties` up beside `endpointType`.
    guide: { heading: Types of breaking changes, row: Inlined }
    labels: { Type: Inlined, Timing: migrate immediately }
    recreate: true
    proof: Confirmed with the real CRDs, of which both beta.3 and beta.4 reject this half-migrated shape.

  - name: event-subscription-endpoint-url
    title: 'Event Grid: `endpointUrl` now refers to a Secret'
    kind: value-became-secret
    group: eventgrid.azure.com
    object: EventSubscription
    versions: [v1alpha1api*, v1beta*]
    path:
      - spec.destination.webHookEventSubscriptionDestination.properties.endpointUrl
      - spec.destination.webHookEventSubscriptionDestination.endpointUrl
      - spec.destination.webHook.properties.endpointUrl
      - spec.destination.webHook.endpointUrl
    message: A web hook's `endpointUrl` is a reference to a Secret from ASO 2.0.0-beta.4, no longer a string.
    details: The API server rejects a string. The guide gives no type for this change, so the nearest one is shown.
    remedy: >-
      Moves the URL into a new Secret beside the object and refers to it by `name` and `key`. A URL often holds a token,
      so seal that Secret or move it to your secret store. A Kustomize `namePrefix` renames the Secret but not the reference.
    guide: omitted
    labels: { Type: Reference Detection, Timing: migrate immediately }
    recreate: true

  - name: 'event-subscription-dead-letter-{{id}}'
    title: 'Event Grid: dead-letter `{{key}}` moved to `storageBlob`'
    kind: wrapped
    group: eventgrid.azure.com
    object: EventSubscription
    versions: [v1alpha1api*, v1beta*]
    path: 'spec.deadLetterDestination.{{key}}'
    to: storageBlob
    keys: [endpointType]
    inline: properties
    safety: safe
    details: '`kubectl apply` rejects the old key. With validation off the API server drops it, and events that cannot be delivered are lost.'
    remedy: Turns `properties` into `storageBlob` and moves `endpointType` into it.
    guide: { heading: [EventGrid, EventSubscription], row: DeadLetterDestination.Properties }
    correction: The contents of `properties` do not go to `deadLetterDestination` but to a new `deadLetterDestination.storageBlob`, and so does `endpointType`.
    labels: { Type: Inlined, Timing: migrate immediately }
    recreate: true
    rows:
      - with: { id: properties, key: properties }
        message: '`deadLetterDestination.properties` is replaced by `storageBlob` from ASO 2.0.0-beta.4.'
      - with: { id: endpoint-type, key: endpointType }
        message: '`deadLetterDestination.endpointType` belongs under `storageBlob` from ASO 2.0.0-beta.4.'
      - name: event-subscription-dead-letter-promoted
        title: 'Event Grid: dead-letter fields belong under `storageBlob`'
        path:
          - spec.deadLetterDestination.blobContainerName
          - spec.deadLetterDestination.resourceReference
        keys: [endpointType, blobContainerName, resourceReference]
        message: The fields of a dead-letter destination belong under `storageBlob` from ASO 2.0.0-beta.4.
        details: This is the shape that the guide asks for, and no release accepts it.
        remedy: Moves the fields into `storageBlob`.
        proof: Confirmed with the real CRDs, of which both beta.3 and beta.4 reject this half-migrated shape.

  - name: 'eventgrid-domain-{{id}}'
    title: 'Event Grid domain: `inputSchemaMapping.{{key}}` moved to `json`'
    kind: wrapped
    group: eventgrid.azure.com
    object: Domain
    versions: [v1alpha1api*, v1beta*]
    path: 'spec.inputSchemaMapping.{{key}}'
    to: json
    keys: [inputSchemaMappingType]
    inline: properties
    safety: safe
    details: '`kubectl apply` rejects the old key. With validation off the API server drops it, and the domain loses its mapping.'
    remedy: Turns `properties` into `json` and moves `inputSchemaMappingType` into it.
    guide: { heading: [EventGrid, Domain], row: 'InputSchemaMapping.{{key}}' }
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true
    rows:
      - with: { id: mapping-properties, key: properties }
        message: '`inputSchemaMapping.properties` is named `json` from ASO 2.0.0-beta.4.'
      - with: { id: mapping-type, key: inputSchemaMappingType }
        message: '`inputSchemaMappingType` belongs under `json` from ASO 2.0.0-beta.4.'
        correction: It is not removed. It moves into `inputSchemaMapping.json`, where it is required.

  - name: 'event-subscription-filter-{{id}}'
    title: 'Event Grid: an advanced filter was renamed to `{{key}}`'
    kind: renamed
    group: eventgrid.azure.com
    object: EventSubscription
    versions: [v1alpha1api*, v1beta*]
    path: 'spec.filter.advancedFilters[].{{key}}AdvancedFilter'
    to: '{{key}}'
    safety: safe
    message: '`{{key}}AdvancedFilter` is named `{{key}}` from ASO 2.0.0-beta.4.'
    details: '`kubectl apply` rejects the old key. With validation off the API server drops it, and the filter with it.'
    remedy: Renames the key. What is under it stays as it is.
    guide: omitted
    labels: { Type: Discriminator, Timing: migrate immediately }
    recreate: true
    rows:
      - with: { id: bool-equals, key: boolEquals }
      - with: { id: number-greater-than, key: numberGreaterThan }
      - with: { id: number-greater-than-or-equals, key: numberGreaterThanOrEquals }
      - with: { id: number-in, key: numberIn }
      - with: { id: number-less-than, key: numberLessThan }
      - with: { id: number-less-than-or-equals, key: numberLessThanOrEquals }
      - with: { id: number-not-in, key: numberNotIn }
      - with: { id: string-begins-with, key: stringBeginsWith }
      - with: { id: string-contains, key: stringContains }
      - with: { id: string-ends-with, key: stringEndsWith }
      - with: { id: string-in, key: stringIn }
      - with: { id: string-not-in, key: stringNotIn }
