format: 1
id: kites-2
dependency:
  id: kites
  title: kites
  ecosystem: kubernetes
  sources:
    - kites.example
version: 2.0.0
stop: true
proof: Derived from two releases’ CRDs. Renames and moves are guesses, and changed behaviour does not show in a schema.
rules:
  - name: kite-v1beta1-removed
    kind: api-version
    group: kites.example
    object: Kite
    versions:
      - v1beta1
    to: v1
    safety: review
    message: "`Kite` is no longer served as `v1beta1` from kites 2.0."
  - name: kite-tail-removed
    kind: removed
    group: kites.example
    object: Kite
    versions:
      - v1
    path: spec.tail
    message: "`spec.tail` of `Kite` is removed from kites 2.0."
  - name: kite-shape-restricted
    kind: restricted
    group: kites.example
    object: Kite
    versions:
      - v1
    path: spec.shape
    values:
      - box
      - delta
    message: "`spec.shape` of `Kite` must be one of `box`, `delta` from kites 2.0."
  - name: kite-strings-retyped
    kind: retyped
    group: kites.example
    object: Kite
    versions:
      - v1
    path: spec.strings
    type:
      - integer
    message: "`spec.strings` of `Kite` must be of type integer from kites 2.0."
  - name: kite-line-length-renamed
    kind: renamed
    group: kites.example
    object: Kite
    versions:
      - v1
    path: spec.lineLength
    to: lineLengths
    safety: review
    message: "`spec.lineLength` of `Kite` is gone, probably renamed to `lineLengths`, from kites 2.0."
  - name: kite-colour-default-changed
    kind: default-changed
    group: kites.example
    object: Kite
    versions:
      - v1
    path: spec.colour
    impact: silent
    from: red
    to: blue
    message: "`spec.colour` of `Kite` defaults to `blue`, not `red`, from kites 2.0."
  - name: kite-extras-restricted-keys
    kind: restricted-keys
    group: kites.example
    object: Kite
    versions:
      - v1
    path: spec.extras
    keys:
      - light
    message: "`spec.extras` of `Kite` takes only named keys from kites 2.0."
  - name: kite-pilot-required
    kind: required
    group: kites.example
    object: Kite
    versions:
      - v1
    path: spec.pilot
    beside:
      - shape
    message: "`spec.pilot` of `Kite` is required from kites 2.0."
