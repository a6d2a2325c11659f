format: 1
id: boats-2
dependency:
  id: boats
  title: Boats operator
  ecosystem: kubernetes
  sources: [boats.example]
version: '2.0.0'
guide:
  title: Upgrading to Boats 2
  file: guide.md
rules:
  - name: hull-keel
    kind: renamed
    group: boats.example
    object: Hull
    path: spec.keel
    to: fin
    safety: safe
    message: '`keel` is named `fin` from 2.0.'
    guide: { heading: Hulls, keywords: [keel] }

  - name: hull-{{part}}
    kind: removed
    group: boats.example
    object: Hull
    path: spec.{{part}}
    message: '`{{part}}` was removed in 2.0.'
    guide: omitted
    rows:
      - with: { part: mast }
      - with: { part: boom }
        impact: silent
