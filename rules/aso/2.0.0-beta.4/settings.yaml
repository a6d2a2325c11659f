rules:
  - name: workload-identity-setting
    title: 'ASO: workload identity is now turned on in the Secret'
    kind: ./workload-identity.ts
    impact: silent
    message: From ASO 2.0.0-beta.4, workload identity is turned on by `USE_WORKLOAD_IDENTITY_AUTH` in this Secret, and no longer by a label on the service account.
    details: Without the key the operator tries its other ways to sign in, and may no longer reach Azure.
    remedy: 'Add `USE_WORKLOAD_IDENTITY_AUTH: "true"` to the Secret. Earlier releases ignore it.'
    guide: omitted
    proof: Read from the commit of ASO that adds the setting. Not a change of schema, so no CRD confirms it.
