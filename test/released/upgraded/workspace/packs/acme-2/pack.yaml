format: 1
id: acme-2
dependency: { id: acme, title: Acme provider, ecosystem: terraform, sources: [acme/acme] }
version: '2.0.0'
target: '2.3.0'
stopover: State is converted on the first apply.
rules:
  - { name: gone, kind: type-removed, resource: [acme_gone, acme_lost], message: '`{type}` is gone.' }
  - { name: dropped, kind: type-removed, resource: acme_dropped, delete: review, message: Dropped. }
  - resource: acme_box
    name: '{{name}}'
    path: '{{name}}'
    message: '`{{name}}` has changed.'
    rows:
      - { with: { name: colour }, kind: removed }
      - { with: { name: label }, kind: removed, delete: safe }
      - { with: { name: lock }, kind: removed, delete: never }
      - { with: { name: size }, kind: output-only, to: initial_size }
      - { with: { name: serial }, kind: output-only, delete: safe }
      - { with: { name: owner }, kind: renamed, to: keeper, safety: safe }
      - { with: { name: tenant }, kind: renamed, to: renter, validFrom: '2.0.0' }
      - with: { name: sealed }
        kind: moved
        to: seal.mode
        safety: safe
        values: [{ from: true, to: FULL }, { from: false, to: NONE }]
      - { with: { name: vented }, kind: flag-became-block, block: vent }
      - { with: { name: shelves }, kind: argument-became-block, members: [height] }
      - { with: { name: zone }, kind: required, value: north, rejects: [''], safety: safe }
      - { with: { name: grade }, kind: value-restricted, allowed: [a, b] }
      - { with: { name: finish }, kind: value-restricted, pattern: '^(?!raw)', delete: safe }
      - { with: { name: folder }, kind: value-restricted, prefix: /, strip: safe, delete: review }
      - { with: { name: backup }, kind: default-changed, impact: silent, old: true, new: false }
      - { with: { name: audit }, kind: default-changed, impact: silent, old: true, keep: review }
      - { with: { name: lid }, kind: too-many-blocks, most: 2 }
      - { with: { name: width }, kind: conflict, against: depth }
      - { with: { name: tags }, kind: map-entry, value: '', choices: [none] }
