rules:
  - group: boats.example
    object: Hull
    name: '{{name}}'
    path: spec.{{name}}
    message: '`{{name}}` has changed.'
    rows:
      - { with: { name: mast }, kind: removed, safety: safe, was: string }
      - { with: { name: boom }, kind: removed, safety: safe, wasRequired: true }
      - { with: { name: oar }, kind: removed }
      - { with: { name: keel }, kind: renamed, to: fin }
      - { with: { name: cabin }, kind: inlined }
      - { with: { name: anchor }, kind: moved, to: spec.deck.anchor }
      - { with: { name: engine }, kind: wrapped, inline: engine, into: drive, keys: [fuel] }
      - { with: { name: flag }, kind: required, beside: [length] }
      - { with: { name: ballast }, kind: default-changed, impact: silent, from: water, to: lead, beside: [length] }
      - { with: { name: paint }, kind: restricted, values: [white, blue], use: white }
      - { with: { name: rigging }, kind: restricted-keys, keys: [main], moveTo: extra }
      - { with: { name: berths }, kind: retyped, type: integer }
      - { with: { name: crew }, kind: listed, item: name }
      - { with: { name: radio }, kind: secret }
