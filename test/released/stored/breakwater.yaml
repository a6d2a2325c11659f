versions:
  aso: 2.0.0-beta.3
  boats: 1.0.0
  google: '4.84.0'
exclude:
  - legacy/
rules:
  google-5/nat-eim: off
  boats-2/hull-mast: note
packs:
  - packs/boats-2
limits:
  fileMegabytes: 4
  documentMegabytes: 16
  nesting: 100
  aliases: 500
  parseMilliseconds: 60000
