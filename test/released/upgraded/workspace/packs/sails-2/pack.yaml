format: 1
id: sails-2
dependency: { id: sails, title: Sails, ecosystem: go, sources: [example.com/sails] }
version: '1.2.0'
rules:
  - { name: hoist, kind: symbol-removed, symbols: [~.Hoist], to: sails.Raise, imports: { sails: '~' }, message: Gone. }
  - name: area
    kind: field-moved
    types: [~.Options]
    fields: { Area: Size }
    values: [{ match: $area, value: float64($area) }]
    validFrom: '1.1.0'
    message: Moved.
  - name: reef
    kind: usage-changed
    keys: [Reef]
    needs: [[sails.Reef]]
    title: Say how many reefs
    reviewBeside: [Storm]
    imports: { sails: '~' }
    cases: [{ match: sails.Reef(), replace: sails.Reef(1) }]
    message: It takes a count.
  - { name: go-version, language: go-mod, kind: go-minimum, minimum: '1.23.0', message: Too old. }
  - { name: image, language: shell, kind: go-image-minimum, minimum: '1.23', message: Too old. }
