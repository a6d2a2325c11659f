source: bpfman/bpfman-operator#513
cause: On the way to 0.24 setup-envtest began to require Go 1.26, so a Makefile that installs it at latest failed on CI's Go 1.25 with no change of its own.
at: { file: Makefile, line: 4 }
firstTry: missed
rule: controller-runtime-0.24/envtest-latest
