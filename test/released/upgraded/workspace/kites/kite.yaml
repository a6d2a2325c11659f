apiVersion: kites.example/v1
kind: Kite
metadata:
  name: one
spec:
  tail: long
  shape: Box
  strings: "2"
  lineLength: 30
  extras:
    bell: true
---
apiVersion: kites.example/v1beta1
kind: Kite
metadata:
  name: two
spec:
  shape: delta
