format: 1
id: forge-2
dependency:
  id: forge
  title: forge
  ecosystem: terraform
  sources:
    - acme/forge
version: 2.0.0
stop: true
proof: Derived from two releases’ the output of "terraform providers schema -json". Renames and moves are guesses, and changed behaviour does not show in a schema.
rules:
  - name: bellows-removed
    resource: forge_bellows
    kind: type-removed
    message: "`forge_bellows` was removed in forge 2.0."
  - name: anvil-horn-removed
    resource: forge_anvil
    kind: removed
    path: horn
    message: "`horn` was removed in forge 2.0."
  - name: anvil-weight-kilo-removed
    resource: forge_anvil
    kind: renamed
    path: weight_kilo
    message: "`weight_kilo` was removed in forge 2.0, probably in favour of `weight_kilos`."
    to: weight_kilos
    safety: review
    onlyWithBump: true
  - name: anvil-holes-argument-became-block
    resource: forge_anvil
    kind: argument-became-block
    path: holes
    message: "`holes` must be written as blocks from forge 2.0."
    members:
      - width
    optional: []
    empty:
      safety: review
  - name: anvil-stand-required
    resource: forge_anvil
    kind: required
    path: stand
    message: "`stand` is required from forge 2.0."
