variable "project" {
  description = "The project that runs the shop."
  type        = string
}

variable "region" {
  type    = string
  default = "europe-west1"
}
