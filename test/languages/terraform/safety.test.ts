import { describe, expect, test } from 'vitest';
import { check, fix, type Files } from '../../support/memory';
import { versions } from './samples';

/** What `terraform validate` cannot judge: whether a fix that validates also leaves the infrastructure as it is. */

async function firstFix(constraint: string, rule: string, text: string) {
  const { findings } = await check({ 'versions.tf': versions(constraint), 'main.tf': text });
  return findings.find(({ name }) => name === rule)?.fixes[0];
}

const database = (lines: string) => `resource "google_sql_database_instance" "main" {
  database_version = "POSTGRES_15"

  settings {
    ip_configuration {
      ${lines}
    }
  }
}
`;

test.each([
  ['~> 5.45', true],
  ['~> 6.0', false],
])('under `%s`, replacing `require_ssl` needs the bump: %s', async (constraint, needsBump) => {
  const text = database('require_ssl = true');
  expect(await firstFix(constraint, 'sql-require-ssl', text)).toMatchObject({ safety: 'safe', needsBump });
});

test.each([
  ['"ENCRYPTED_ONLY"', '"ENCRYPTED_ONLY"'],
  ['var.mode', 'coalesce(var.mode, "TRUSTED_CLIENT_CERTIFICATE_REQUIRED")'],
  ['null', '"TRUSTED_CLIENT_CERTIFICATE_REQUIRED"'],
])('SSL stays required when `require_ssl` goes from beside `ssl_mode = %s`', async (mode, written) => {
  const files = {
    'versions.tf': versions('~> 5.45'),
    'main.tf': database(`require_ssl = true\n      ssl_mode = ${mode}`),
  };
  const { changed } = await fix(files, { upgrades: ['google-6'], bump: true });
  expect(changed['main.tf']).toBe(database(`ssl_mode = ${written}`));
});

test("a cluster's own node pool never gets an accelerator block that asks for none", async () => {
  const text =
    'resource "google_container_cluster" "main" {\nnode_pool {\nnode_config {\nguest_accelerator = []\n}\n}\n}\n';
  expect(await firstFix('~> 5.45', 'cluster-pool-accelerator-argument', text)).toMatchObject({
    title: expect.stringMatching(/^Remove `guest_accelerator`, but/),
  });
});

/** The first finding of a rule in a module, with its first fix. */
async function findingIn(constraint: string, rule: string, files: Files) {
  const { findings } = await check({ 'versions.tf': versions(constraint), ...files });
  const finding = findings.find(({ name }) => name === rule);
  return finding && { ...finding, ...finding.fixes[0] };
}

const resource = (type: string, lines: string) => `resource "google_${type}" "main" {\n${lines}\n}\n`;
const ignoring = (list: string) => `lifecycle {\nignore_changes = ${list}\n}`;
const AUTOMATIC = 'replication {\nautomatic = true\n}';

describe('a fix waits for a release on which it changes nothing', () => {
  test.each([
    ['4.83.0', 'secret-automatic', resource('secret_manager_secret', AUTOMATIC), true],
    ['4.84.0', 'secret-automatic', resource('secret_manager_secret', AUTOMATIC), false],
    ['4.84.0', 'gke-binauthz', resource('container_cluster', 'enable_binary_authorization = true'), true],
    ['4.84.0', 'gke-binauthz', resource('container_cluster', 'enable_binary_authorization = var.on'), true],
    ['4.84.0', 'gke-binauthz', resource('container_cluster', 'enable_binary_authorization = false'), false],
    ['4.84.0', 'pool-taint-argument', resource('container_node_pool', 'node_config {\ntaint = var.all\n}'), true],
    ['4.84.0', 'pool-taint-argument', resource('container_node_pool', 'node_config {\ntaint = [var.one]\n}'), false],
    ['5.41.0', 'project-skip-delete', resource('project', 'skip_delete = var.keep'), true],
    ['5.41.0', 'project-skip-delete', resource('project', 'skip_delete = true'), false],
    ['4.50.0', 'provider-empty-project', 'provider "google" {\nproject = ""\n}\n', true],
    ['4.84.0', 'cloudiot-endpoint', 'provider "google" {\ncloud_iot_custom_endpoint = "https://a/"\n}\n', true],
    ['4.84.0', 'release-update-timeout', resource('firebaserules_release', ignoring('[timeouts[0].update]')), true],
  ])('on %s, %s in case %#', async (version, rule, text, needsBump) => {
    expect(await findingIn(version, rule, { 'main.tf': text })).toMatchObject({ safety: 'safe', needsBump });
  });
});

describe('a fix needs review, and its title says why, if', () => {
  const project = (lines: string) => resource('project', lines);
  const iap = 'dynamic "iap" {\nfor_each = var.on ? [1] : []\ncontent {}\n}';
  const condition = (lines: string) => resource('storage_bucket', `lifecycle_rule {\ncondition {\n${lines}\n}\n}`);
  const accelerator = (line: string) =>
    resource('container_node_pool', `node_config {\nguest_accelerator {\n${line}\n}\n}`);

  test.each<[string, string, string, Files, string]>([
    [
      'IAP is switched by a dynamic block',
      '~> 5.45',
      'backend-iap-enabled',
      { 'main.tf': resource('compute_backend_service', iap) },
      'no longer switches IAP off',
    ],
    [
      'the same in a region',
      '~> 5.45',
      'backend-iap-enabled',
      { 'main.tf': resource('compute_region_backend_service', iap) },
      'no longer switches IAP off',
    ],
    [
      'a list can turn empty',
      '~> 5.45',
      'node-gpu-driver-argument',
      { 'main.tf': accelerator('gpu_driver_installation_config = var.drivers') },
      'no longer removes what is there',
    ],
    [
      'a size can vary',
      '~> 4.84',
      'node-group-size',
      { 'main.tf': resource('compute_node_group', 'size = var.size') },
      'no longer resizes',
    ],
    [
      'an override file sets the argument again',
      '~> 5.45',
      'project-skip-delete',
      { 'main.tf': project('skip_delete = true'), 'override.tf': project('skip_delete = false') },
      'another file sets `skip_delete`',
    ],
    [
      'an override hides another value',
      '~> 4.84',
      'provider-empty-project',
      {
        'main.tf': 'provider "google" {\nproject = "prod"\n}\n',
        'override.tf': 'provider "google" {\nproject = ""\n}\n',
      },
      'another file sets `project`',
    ],
    [
      'all changes are ignored',
      '~> 5.45',
      'project-skip-delete',
      { 'main.tf': project(`skip_delete = true\n${ignoring('all')}`) },
      '`ignore_changes`',
    ],
    [
      'an override file may ignore changes',
      '~> 5.45',
      'project-skip-delete',
      { 'main.tf': project('skip_delete = true'), 'override.tf': project(ignoring('all')) },
      '`ignore_changes`',
    ],
    [
      'the argument is ignored',
      '~> 4.84',
      'secret-automatic',
      { 'main.tf': resource('secret_manager_secret', `${AUTOMATIC}\n${ignoring('[replication[0].automatic]')}`) },
      '`ignore_changes`',
    ],
    [
      'ignored ranges would be cleared',
      '~> 5.45',
      'subnetwork-ranges-argument',
      { 'main.tf': resource('compute_subnetwork', `secondary_ip_range = []\n${ignoring('[secondary_ip_range]')}`) },
      'may remove what `ignore_changes` has kept',
    ],
    [
      'another file reads the argument',
      '~> 4.84',
      'secret-automatic',
      {
        'main.tf': resource('secret_manager_secret', AUTOMATIC),
        'outputs.tf': 'output "a" {\nvalue = google_secret_manager_secret.main.replication[0].automatic\n}\n',
      },
      'what reads it',
    ],
    [
      'the block to read may be missing',
      '~> 5.45',
      'alloydb-network',
      {
        'main.tf': `${resource('alloydb_cluster', 'psc_config {}')}output "a" {\nvalue = google_alloydb_cluster.main.network\n}\n`,
      },
      'no `network_config` block',
    ],
    [
      'an age was cancelled',
      '~> 5.45',
      'bucket-no-age',
      { 'main.tf': condition('age = 3\nno_age = true\nsend_age_if_zero = false') },
      'now counts',
    ],
    [
      'an exception may hold',
      '~> 4.84',
      'nat-eim',
      { 'main.tf': resource('compute_router_nat', 'enable_dynamic_port_allocation = var.on') },
      'some values of `enable_dynamic_port_allocation`',
    ],
    [
      'the module never had the old default',
      '4.60.0',
      'attachment-reconcile',
      { 'main.tf': resource('compute_service_attachment', '') },
      'only from 4.76',
    ],
    [
      'the release loses the value in state',
      '7.0.0',
      'bigtable-iam-instance',
      { 'main.tf': resource('bigtable_table_iam_member', 'instance = "a"') },
      'before 7.1.1',
    ],
    [
      'a block may be left with nothing',
      '~> 5.45',
      'sql-require-ssl',
      { 'main.tf': database('require_ssl = false\nipv4_enabled = var.public') },
      'stricter mode',
    ],
  ])('%s', async (_, constraint, rule, files, reason) => {
    expect(await findingIn(constraint, rule, files)).toMatchObject({
      safety: 'review',
      title: expect.stringContaining(reason),
    });
  });

  test('but not if the override file is about another provider configuration', async () => {
    const files = {
      'main.tf': 'provider "google" {\nproject = ""\n}\n\nprovider "google" {\nalias = "ci"\n}\n',
      'override.tf': 'provider "google" {\nalias = "ci"\nproject = "ci"\n}\n',
    };
    expect(await findingIn('~> 4.84', 'provider-empty-project', files)).toMatchObject({ safety: 'safe' });
  });
});

describe("a variable's default", () => {
  const variable = 'variable "limit" {\ndefault = 3\n}\n';
  const connector = (lines: string) => variable + resource('vpc_access_connector', lines);

  test('proves nothing, because `-var` or a remote caller can pass another value', async () => {
    const files = { 'main.tf': connector('max_instances = var.limit\nmax_throughput = 800') };
    expect(await findingIn('~> 5.45', 'connector-max-conflict', files)).toBeUndefined();
    expect(await findingIn('~> 5.45', 'connector-max-maybe-conflict', files)).toMatchObject({
      impact: 'silent',
      message: expect.stringContaining('may apply here, depending on `max_instances`'),
      edits: [{ text: 'var.limit == null ? 800 : null' }],
    });
  });

  test.each([
    ['terraform.tfvars', 'limit = null\n', true],
    ['a.auto.tfvars', 'other = 1\nlimit = null', true],
    ['prod.tfvars', 'limit = null\n', true],
    ['terraform.tfvars.json', '{ "limit": null }', true],
    ['prod.tfvars.json', '{ "limit": 500, "other": { "limit": null } }', false],
    ['terraform.tfvars', 'limit = 500\n', false],
    ['terraform.tfvars.example', 'limit = null\n', false],
  ])('beside %s with %j may be null: %s', async (name, text, reported) => {
    const files = { 'main.tf': connector('max_throughput = var.limit'), [name]: text };
    expect((await findingIn('~> 5.45', 'connector-max-throughput', files)) !== undefined).toBe(reported);
  });
});
