import semver from 'semver';

/** Resources in each form that a fix can leave them in, with the releases of the Google provider that accept it. */

export interface Shape {
  text: string;
  accepted: string;
}

const secret = (replication: string) =>
  `resource "google_secret_manager_secret" "token" {\n  secret_id = "token"\n  replication {\n    ${replication}\n  }\n}\n`;
const project = (policy: string) =>
  `resource "google_project" "sandbox" {\n  name = "sandbox"\n  project_id = "sandbox-123456"\n  ${policy}\n}\n`;
const backend = (flag: string, scheme = '') =>
  `resource "google_compute_backend_service" "web" {\n  name = "web"\n  ${scheme}\n  iap {\n    oauth2_client_id = "id"\n    oauth2_client_secret = "secret"\n    ${flag}\n  }\n}\n`;
const nat = (flag: string) =>
  `resource "google_compute_router_nat" "egress" {\n  name = "egress"\n  router = "edge"\n  nat_ip_allocate_option = "AUTO_ONLY"\n  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"\n  ${flag}\n}\n`;
const cluster = (flag: string) =>
  `resource "google_container_cluster" "main" {\n  name = "main"\n  location = "europe-west1"\n  networking_mode = "VPC_NATIVE"\n  ip_allocation_policy {}\n  ${flag}\n}\n`;

/** The first form of each is the oldest. */
export const SHAPES: Record<string, Shape[]> = {
  secret: [
    { text: secret('automatic = true'), accepted: '<5' },
    { text: secret('auto {}'), accepted: '>=4.83' },
  ],
  project: [
    { text: project('skip_delete = true'), accepted: '<6' },
    { text: project('deletion_policy = "ABANDON"'), accepted: '>=5.41' },
  ],
  backend: [
    { text: backend(''), accepted: '<6' },
    { text: backend('enabled = true'), accepted: '>=6' },
    { text: backend('enabled = true', 'load_balancing_scheme = "EXTERNAL"'), accepted: '>=6' },
    { text: backend('enabled = true', 'load_balancing_scheme = "EXTERNAL_MANAGED"'), accepted: '>=6' },
  ],
  nat: [
    { text: nat(''), accepted: '*' },
    { text: nat('enable_endpoint_independent_mapping = true'), accepted: '*' },
    { text: nat('enable_endpoint_independent_mapping = false'), accepted: '*' },
  ],
  cluster: [
    { text: cluster(''), accepted: '*' },
    { text: cluster('deletion_protection = false'), accepted: '>=5' },
    { text: cluster('deletion_protection = true'), accepted: '>=5' },
  ],
};

/** Throws if a fix has written something that is not listed above. */
export function shapeOf(name: string, text: string): Shape {
  const lines = (code: string) =>
    code
      .split('\n')
      .map((line) => line.replace(/\s+/g, ''))
      .filter(Boolean)
      .sort()
      .join();
  const shape = SHAPES[name]?.find((known) => lines(known.text) === lines(text));
  if (!shape) throw new Error(`An unknown form of ${name}:\n${text}`);
  return shape;
}

export const accepts = (release: string, { accepted }: Shape) => semver.satisfies(release, accepted);
