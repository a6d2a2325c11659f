source: stackitcloud/yawol#257
cause: A migration by hand to the Metrics option of 0.16 dropped the address that disabled a second manager's metrics, so both bound port 8080 and the process crashed.
at: { file: main.go, line: 30 }
firstTry: missed
rule: controller-runtime-0.16/shared-metrics-port
