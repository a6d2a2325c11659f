terraform {
  required_providers {
    acme = {
      source  = "acme/acme"
      version = "~> 1.4"
    }
  }
}

resource "acme_lost" "one" {}

resource "acme_dropped" "one" {}

resource "acme_box" "one" {
  colour  = "red"
  label   = "fragile"
  lock    = true
  size    = 3
  serial  = "x"
  owner   = "shop"
  tenant  = "shop"
  sealed  = true
  vented  = true
  shelves = [{ height = 2 }]
  zone    = ""
  grade   = "c"
  finish  = "raw"
  folder  = "/boxes"
  width   = 1
  depth   = 1
  tags    = { team = "" }

  lid {}
  lid {}
  lid {}
}

resource "acme_box" "two" {
  # breakwater: ignore acme-2/label -- the label is still read
  label = "heavy"

  zone   = "south"
  backup = true
  audit  = true
}
