module "apps" {
  source = "./cluster"
  name   = "apps"
}
