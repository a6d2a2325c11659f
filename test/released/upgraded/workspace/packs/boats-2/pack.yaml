format: 1
id: boats-2
dependency: { id: boats, title: Boats operator, ecosystem: kubernetes, sources: [boats.example] }
version: '2.0.0'
rules:
  - { name: raft, kind: api-version, group: boats.example, object: Raft, versions: v1alpha1, to: v1, message: Gone. }
