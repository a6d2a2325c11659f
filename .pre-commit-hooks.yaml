- id: breakwater
  name: breakwater
  description: Reports what the next dependency upgrade breaks.
  entry: breakwater check
  language: node
  files: (?i)(\.(tf|tofu|tfvars|hcl|go|ya?ml|tpl|json|patch|sh|bash|mk|dockerfile)|(^|/)(go\.(mod|work)|kustomization|(gnu)?makefile|(docker|container)file)(\.[\w.-]+)?)$
  exclude: (^|/)(vendor|node_modules|\.terraform|\.terragrunt-cache)/
  # Files of one module share their facts, so one process is faster than several.
  require_serial: true
