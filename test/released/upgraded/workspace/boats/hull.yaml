apiVersion: boats.example/v1
kind: Hull
metadata:
  name: one
spec:
  length: 9
  mast: tall
  boom: short
  oar: long
  keel: deep
  cabin:
    bunks: 2
  anchor: heavy
  engine:
    power: 20
  fuel: diesel
  paint: green
  rigging:
    main: wire
    jib: rope
  berths: "4"
  crew:
    skipper: {}
  radio: channel-16
