source: defilantech/LLMKube#348
cause: The k8s.io modules of 0.24 raise the go line to 1.26, which a pinned golangci-lint built with Go 1.25 refuses to lint.
to: controller-runtime=0.24
at: { file: .github/workflows/lint.yml, line: 13 }
firstTry: missed
rule: controller-runtime-0.24/golangci-lint
