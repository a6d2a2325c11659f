apiVersion: boats.example/v1alpha1
kind: Raft
metadata:
  name: one
