terraform {
  required_providers {
    forge = {
      source  = "acme/forge"
      version = "1.0.0"
    }
  }
}

resource "forge_bellows" "one" {}

resource "forge_anvil" "one" {
  horn        = true
  weight_kilo = 80
  holes       = [{ width = 2 }]
}
