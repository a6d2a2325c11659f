source: GoogleCloudPlatform/magic-modules#11318
cause: Provider 6.0 protects Cloud Run v2 services and jobs from deletion by default, and pipelines that delete them broke overnight.
to: google=6.0
at: { file: main.tf, line: 5 }
firstTry: found
rule: google-6/run-service-deletion-protection
