source: hmcts/cnp-flux-config#20609
cause: From 2.0.0-beta.4 the operator uses workload identity only if its Secret sets USE_WORKLOAD_IDENTITY_AUTH, so a team that relied on the labelled service account had to revert the upgrade.
to: aso=2.0.0-beta.4
at: { file: operator/settings.yaml, line: 4 }
firstTry: missed
rule: aso-2.0.0-beta.4/workload-identity-setting
