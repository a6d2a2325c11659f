/** Small modules that the protocol tests and the editor suite share. */

export const LOCATION_RULE = 'aso-2.0.0-beta.4/storage-accounts-queue-service-location';

/** Without its comment, the fixed form would go on to be reported for the next upgrade that breaks it. */
export function queueService(name = 'queues'): string {
  return `apiVersion: storage.azure.com/v1beta20210401 # breakwater: ignore aso-2.4.0/beta-api-version -- later
kind: StorageAccountsQueueService
metadata:
  name: ${name}
spec:
  location: westeurope
  owner:
    name: data
`;
}

export function fixedQueueService(name = 'queues'): string {
  return queueService(name).replace('  location: westeurope\n', '');
}

export function versions(constraint: string): string {
  return `terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "${constraint}"
    }
  }
}
`;
}

/** Its fix is valid from provider 4.84. */
export const SECRET = `resource "google_secret_manager_secret" "token" {
  secret_id = "token"

  replication {
    automatic = true
  }
}
`;

/** Its fix is valid on every release. */
export const TAINT = `resource "google_container_node_pool" "batch" {
  node_config {
    taint = [var.taint]
  }
}
`;

/** A default changes in provider 5. */
export const NAT = `resource "google_compute_router_nat" "egress" {
  name   = "egress"
  router = "main"

  nat_ip_allocate_option             = "AUTO_ONLY"
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
}
`;

/** Provider 5 protects it from deletion, and turning that off needs review. */
export const CLUSTER = `resource "google_container_cluster" "main" {
  name               = "main"
  initial_node_count = 1
}
`;

/** The webhook's fix edits both Go files. */
export const OPERATOR = {
  'go.mod': 'module example.com/shop\n\ngo 1.22.0\n\nrequire sigs.k8s.io/controller-runtime v0.19.7\n',
  'api/v1/basket.go': `package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

type Basket struct {
	metav1.TypeMeta
	metav1.ObjectMeta
	Size int
}

var _ webhook.Defaulter = &Basket{}

func (b *Basket) Default() {
	b.Size = 1
}
`,
  'api/v1/setup.go': `package v1

import (
	ctrl "sigs.k8s.io/controller-runtime"
)

func (b *Basket) SetupWebhookWithManager(mgr ctrl.Manager) error {
	return ctrl.NewWebhookManagedBy(mgr).
		For(b).
		Complete()
}
`,
};
