rules:
  - language: shell
    kind: code
    file: setup-envtest
    name: envtest-{{flag}}
    options: { flag: '--{{flag}}' }
    triggers: [['--{{flag}}'], [setup-envtest, ENVTEST]]
    message: setup-envtest 0.20 has no `--{{flag}}` flag, and exits with an error.
    details: >-
      The tool's version comes from its install line, not from `go.mod`, unless the Makefile derives one from the
      other. With `@latest` this is broken already.
    remedy: >-
      Deletes the flag where GCS was switched off. Up to setup-envtest 0.18 that would switch GCS back on, so raise
      the tool first.
    guide: { keywords: [GCS, setup-envtest] }
    proof: The real-tool suite does not run setup-envtest.
    rows:
      - with: { flag: use-deprecated-gcs }
      - with: { flag: remote-bucket }
      - with: { flag: remote-server }

  - name: builder-image
    language: shell
    kind: go-image-minimum
    minimum: '1.23'
    message: controller-runtime 0.20 needs Go 1.23, which this image does not have.
    remedy: Raises the image's tag.
    guide: omitted
    proof: Follows from the `go` line of the library. No image was built.
