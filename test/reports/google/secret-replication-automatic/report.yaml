source: GoogleCloudPlatform/avocano#357
cause: Provider 5.0 removed `replication.automatic` from secrets, and the nightly deployment stopped at an unsupported argument.
to: google=5.0
at: { file: main.tf, line: 5 }
firstTry: found
rule: google-5/secret-automatic
