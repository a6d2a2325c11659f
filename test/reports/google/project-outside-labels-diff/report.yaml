source: hashicorp/terraform-provider-google#28183
cause: Provider 7.39 takes labels that other services put on a project for its own when the project has none, and planned to remove them.
to: google=7.39
firstTry: missed
item: Labels that others put on a project are removed
