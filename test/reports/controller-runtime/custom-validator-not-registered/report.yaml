source: pyrra-dev/pyrra#1612
cause: From 0.20 the webhook builder no longer takes the validator from the type given to For, so after a migration by hand to CustomValidator nothing listened on the webhook port.
at: { file: controllers/webhook.go, line: 11 }
firstTry: found
rule: controller-runtime-0.20/webhook-never-registered
