rules:
  - language: shell
    kind: ./setup-envtest.ts
    name: envtest-{{flag}}
    flag: '--{{flag}}'
    message: setup-envtest 0.20 has no `--{{flag}}` flag, and exits with an error.
    details: >-
      The tool's version comes from its install line, not from `go.mod`, unless the Makefile derives one from the
      other. With `@latest` this is broken already.
    remedy: >-
      Deletes the flag where GCS was switched off. Up to setup-envtest 0.18 that would switch GCS back on, so raise
      the tool first. Where the tool's version cannot be read, this needs review.
    guide: { keywords: [GCS, setup-envtest] }
    proof: The real-tool suite does not run setup-envtest.
    rows:
      - with: { flag: use-deprecated-gcs }
        notJudged:
          reason: The flag chooses between two hosts to download from, and the tests contact neither.
          source: setup-envtest in controller-runtime v0.18.7, v0.19.7 and v0.20.4, `tools/setup-envtest/main.go`
      - with: { flag: remote-bucket }
      - with: { flag: remote-server }

  - name: builder-image
    language: shell
    kind: go-image-minimum
    minimum: '1.23'
    safety: safe
    message: controller-runtime 0.20 needs Go 1.23, which this image does not have.
    remedy: Raises the image's tag.
    guide: omitted
    proof: Follows from the `go` line of the library. No image was built.
    notJudged:
      reason: The old image cannot build the upgraded module, and the tests pull no images.
      source: controller-runtime v0.20.4, `go.mod`
