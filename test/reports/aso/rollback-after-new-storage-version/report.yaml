source: hmcts/sds-flux-config#7003
cause: Between 2.10 and 2.14 PostgreSQL servers got a new storage version, so after the upgrade was reverted neither the operator nor kubectl could list them.
to: aso=2.14
firstTry: missed
item: If it goes wrong, roll forward and not back
