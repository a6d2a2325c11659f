source: GoogleCloudPlatform/microservices-demo#2240
cause: Provider 5.0 protects GKE clusters from deletion by default, and a test that creates and destroys one failed at the destroy.
to: google=5.3
at: { file: main.tf, line: 1 }
firstTry: found
rule: google-5/gke-deletion-protection
