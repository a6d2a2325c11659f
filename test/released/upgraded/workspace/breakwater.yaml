versions:
  boats: 1.0.0
  kites: 1.0.0
packs:
  - packs/acme-2
  - packs/boats-2
  - packs/sails-2
  - packs/derived-kites-2
  - packs/derived-forge-2
