rules:
  - language: shell
    kind: ./setup-envtest.ts
    name: envtest-{{flag}}
    title: 'setup-envtest: `--{{flag}}` was removed'
    flag: '--{{flag}}'
    message: setup-envtest 0.20 has no `--{{flag}}` flag, and exits with an error.
    details: >-
      setup-envtest no longer downloads from Google Cloud Storage (GCS). Its version comes from the line that installs
      it, not from `go.mod`, unless the Makefile derives one from the other. With `@latest`, this command fails
      already.
    remedy: >-
      Deletes the flag where GCS was switched off. Up to setup-envtest 0.18 that would switch GCS back on, so raise
      the tool first. Where the tool's version cannot be read, this needs review.
    proof: Read in setup-envtest's source. No test runs it.
    rows:
      - with: { flag: use-deprecated-gcs }
        notJudged:
          reason: The flag chooses between two hosts to download from, and the tests contact neither.
          source: setup-envtest in controller-runtime v0.18.7, v0.19.7 and v0.20.4, `tools/setup-envtest/main.go`
      - with: { flag: remote-bucket }
      - with: { flag: remote-server }
