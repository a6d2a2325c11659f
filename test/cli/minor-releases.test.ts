import { describe, expect, test } from 'vitest';
import { breakwater, checkJson, commitAll } from '../support/command';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { versions } from './samples';

/** Changes that the Google provider made between its majors. */

const DATABASE = `resource "google_sql_database_instance" "db" {
  name             = "db"
  database_version = "POSTGRES_16"
  settings {
    tier = "db-f1-micro"
  }
}
`;
const WORKFLOW = 'resource "google_workflows_workflow" "nightly" {\n  name = "nightly"\n}\n';
const ALLOYDB = 'resource "google_alloydb_cluster" "orders" {\n  deletion_protection = true\n}\n';
const PASSTHROUGH = `resource "google_compute_region_backend_service" "tills" {
  connection_draining_timeout_sec = 30

  dynamic "backend" {
    for_each = var.groups
    content {
      group = backend.key
    }
  }
}
`;

const rootOn = (constraint: string, text: string) =>
  temporaryFolder({ 'versions.tf': versions(constraint), 'main.tf': text });
const found = (root: string, flags = '') =>
  checkJson(root, flags).findings.map(({ impact, rule }) => `${impact} ${rule}`);

describe('a root that moves from 6.8 to 6.12', () => {
  const lock = (version: string) => ({
    '.terraform.lock.hcl': `provider "registry.terraform.io/hashicorp/google" {\n  version = "${version}"\n}\n`,
  });
  const files = {
    'versions.tf': versions('~> 6.0'),
    'from-6.0.tf': 'resource "google_folder" "shop" {}\n',
    'from-6.2.tf': 'resource "google_compute_router_peer" "a" {\n  advertised_route_priority = 0\n}\n',
    'from-6.9.tf': `${DATABASE}resource "google_compute_instance" "a" {}\n`,
    'from-6.11.tf': WORKFLOW,
    'from-6.11-to-6.11.2.tf': 'resource "google_vertex_ai_endpoint" "a" {}\n',
    'from-6.13.tf': 'resource "google_oracle_database_cloud_vm_cluster" "a" {}\n',
    'from-6.21.tf': 'resource "google_eventarc_trigger" "a" {}\n',
    'from-6.49.tf': 'resource "google_cloud_tasks_queue" "a" {}\n',
  };

  function moved() {
    const root = temporaryFolder({ ...files, ...lock('6.8.0') });
    commitAll(root);
    writeFolder(root, lock('6.12.0'));
    commitAll(root);
    return root;
  }

  test('hears of exactly the changes between through --since', () => {
    const root = moved();
    expect(found(root, '--since HEAD~1')).toEqual([
      'silent google-6/workflow-deletion-protection',
      'silent google-6/sql-edition',
    ]);
    expect(found(root, '--since HEAD')).toEqual([]);
  });

  test('has the items of those releases in its plan, and no others', () => {
    const { stdout } = breakwater(moved(), 'plan --since HEAD~1');
    expect(stdout).toContain('key revocation action');
    expect(stdout).not.toMatch(/Route priorities|Eventarc|Keep a way back/);
  });
});

test('the way to 6 holds the defaults that later 6.x releases changed, and the old edition is kept today', () => {
  const root = rootOn('~> 5.42', DATABASE + WORKFLOW);
  expect(found(root, '--to google=6')).toEqual([
    'silent google-6/sql-edition',
    'silent google-6/workflow-deletion-protection',
  ]);
  expect(breakwater(root, 'plan --to google=7').stdout).toMatch(/edition[^]*workflow|workflow[^]*edition/i);
  breakwater(root, 'fix');
  expect(readFolder(root)['main.tf']).toContain('edition = "ENTERPRISE"');
});

test.each(['>= 4.60', '~> 6.2'])('a mode that the API rejects breaks at %s, and is fixed safely', (constraint) => {
  const root = rootOn(constraint, PASSTHROUGH);
  expect(found(root)).toEqual(['breaks google-6/backend-balancing-mode']);
  expect(breakwater(root, 'fix').status).toBe(0);
  expect(readFolder(root)['main.tf']).toContain('balancing_mode = "CONNECTION"');
});

test('behind a proxy the same rule is silent, so it goes with the upgrade, and a comment that ignores it stays valid', () => {
  const proxied = PASSTHROUGH.replace('{\n', '{\n  load_balancing_scheme = "INTERNAL_MANAGED"\n');
  const ignored = `# breakwater: ignore-file google-6/backend-balancing-mode -- wanted\n${proxied}`;
  expect(found(rootOn('5.45.0', proxied))).toContain('silent google-6/backend-balancing-mode');
  expect(found(rootOn('5.45.0', ignored))).not.toContain('silent google-6/backend-balancing-mode');
  expect([found(rootOn('~> 6.2', proxied)), found(rootOn('~> 6.2', ignored))]).toEqual([[], []]);
  expect(found(rootOn('>= 4.60', proxied))).toEqual([]);
});

test('a labelled instance template is reported on the way to 5.3, but not to the last 5.x', () => {
  const root = rootOn(
    '~> 4.84',
    'resource "google_compute_instance_template" "a" {\n  labels = { team = "shop" }\n}\n',
  );
  expect(found(root, '--to google=5')).toEqual([]);
  expect(breakwater(root, 'fix --to google=5.3 --bump')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('google-5/immutable-labels'),
  });
});

test('a fault of 7.10 to 7.12 is reported only on the way to one of them', () => {
  const root = rootOn('7.9.0', ALLOYDB);
  expect(found(root, '--to google=7.10')).toEqual(['silent google-7/alloydb-initial-user']);
  expect(breakwater(root, 'plan --to google=7.10').stdout).toContain('initial_user');
  expect([found(root, '--to google=7.13'), found(root)]).toEqual([[], []]);
});
