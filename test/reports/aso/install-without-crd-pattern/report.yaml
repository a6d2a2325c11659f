source: microsoft/aroworkshop#119
cause: From 2.1 the operator installs no CRDs unless it is given a pattern, so an unpinned Helm command that had worked left the pod crashing on a new cluster.
to: aso=2.1
at: { file: install.sh, line: 4 }
firstTry: named
rule: aso-2.1.0/install-without-crd-pattern
