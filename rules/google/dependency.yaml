id: google
title: Google provider
noun: provider
ecosystem: terraform
sources: [hashicorp/google, hashicorp/google-beta]
guides:
  owner: IBM Corp.
  licence: MPL-2.0
  licenceFile:
    file: LICENSE-google
    url: https://raw.githubusercontent.com/hashicorp/terraform-provider-google/v7.45.0/LICENSE
