import { describe, expect, test } from 'vitest';
import { maskSecrets } from '../../server/src/engine/check/secrets';
import { breakwater } from '../support/command';
import { temporaryFolder } from '../support/temporary';
import { newSecret, oldSecret, versions } from './samples';

const VALUE = 'made-up-value-7731';
const CLUSTER = 'apiVersion: containerservice.azure.com/v1api20210501\nkind: ManagedCluster\nmetadata: {name: shop}\n';
const OLD_CLUSTER = CLUSTER.replace('v1api', 'v1beta');
const profile = (secret: string) => `spec:\n  servicePrincipalProfile:\n    clientId: x\n    secret: ${secret}\n`;
const SCALE_SET = 'apiVersion: compute.azure.com/v1api20220301\nkind: VirtualMachineScaleSet\nmetadata: {name: shop}\n';
const extension = (settings: string) =>
  `${SCALE_SET}spec:\n  virtualMachineProfile:\n    extensionProfile:\n      extensions:\n        - protectedSettings: ${settings}\n`;
const json = (manifest: object) => JSON.stringify(manifest);
const oneLine = {
  apiVersion: 'compute.azure.com/v1beta20220301',
  kind: 'VirtualMachineScaleSet',
  spec: { virtualMachineProfile: { extensionProfile: { extensions: [{ protectedSettings: { run: VALUE } }] } } },
};

const OUTPUTS = ['check', 'check --format json', 'check --format sarif', 'check --format github', 'plan', 'fix'];

describe.each<[string, Record<string, string>, string]>([
  ['a plain value', { 'a.yaml': CLUSTER + profile(VALUE) }, 'aso-2.2.0'],
  ['a quoted value with a comment', { 'a.yaml': CLUSTER + profile(`'${VALUE}' # ours`) }, 'aso-2.2.0'],
  ['a value that YAML takes for an alias', { 'a.yaml': CLUSTER + profile(`*${VALUE}`) }, 'aso-2.2.0'],
  ['a value that YAML takes for a block header', { 'a.yaml': CLUSTER + profile(`|${VALUE}`) }, 'aso-2.2.0'],
  ['a block scalar', { 'a.yaml': CLUSTER + profile(`|\n      ${VALUE}`) }, 'aso-2.2.0'],
  ['a default in a template', { 'a.yaml': CLUSTER + profile(`{{ .Values.s | default "${VALUE}" }}`) }, 'aso-2.2.0'],
  ['a map of settings under any key', { 'a.yaml': extension(`{ run: ${VALUE}, more: [${VALUE}] }`) }, 'aso-2.6.0'],
  ['a value on the line of another upgrade’s finding', { 'a.json': json(oneLine) }, 'aso-2.4.0'],
  [
    'an anchor on the line of another finding',
    {
      'a.yaml':
        `{ metadata: { name: &s ${VALUE}x }, apiVersion: containerservice.azure.com/v1beta20210501, kind: ManagedCluster,\n  spec: { servicePrincipalProfile: { secret: *s } } }\n`.replace(
          'name:',
          'name: shop, note:',
        ),
    },
    'aso-2.4.0',
  ],
  [
    'a Secret beside the object',
    {
      'a.json': json({
        apiVersion: 'v1',
        kind: 'List',
        items: [
          { apiVersion: 'v1', kind: 'Secret', stringData: { a: VALUE } },
          { apiVersion: 'resources.azure.com/v1beta20200601', kind: 'ResourceGroup' },
        ],
      }),
    },
    'aso-2.4.0',
  ],
  [
    'an ignored finding',
    { 'a.yaml': OLD_CLUSTER + profile(`${VALUE} # breakwater: ignore aso-2.2.0/typo`) },
    'aso-2.4.0',
  ],
  [
    'a password in Terraform',
    { 'main.tf': `resource "google_cloudiot_registry" "a" { password = "${VALUE}" }\n` },
    'google-5',
  ],
])('%s', (_, files, upgrade) => {
  test('is in no output but the diff', () => {
    for (const command of OUTPUTS) {
      const { status, stdout, stderr } = breakwater(temporaryFolder(files), `${command} --upgrade ${upgrade}`);
      expect([command, status, stdout + stderr]).toEqual([command, 1, expect.not.stringContaining(VALUE)]);
    }
  });
});

test('the finding is still shown, and the diff moves the real value', () => {
  const root = temporaryFolder({ 'breakwater.yaml': 'versions: {aso: 2.1.0}', 'a.yaml': CLUSTER + profile(VALUE) });
  expect(breakwater(root, 'check').stdout).toContain('    7 |     secret: ********\n      |     ^^^^^^\n');
  const { stdout, stderr } = breakwater(root, 'fix --upgrade aso-2.2.0 --bump --review --diff');
  expect(stdout).toContain(`+  secret: ${VALUE}`);
  expect(stderr).not.toContain(VALUE);
});

test('SARIF keeps the fixes that hold no secret', () => {
  const password = `resource "google_sql_user" "a" {\n  password = "${VALUE}"\n}\n`;
  const root = temporaryFolder({ 'main.tf': versions('4.84.0') + password + oldSecret() });
  const [result] = JSON.parse(breakwater(root, 'check --format sarif').stdout).runs[0].results;
  expect(newSecret()).toContain(result.fixes[0].artifactChanges[0].replacements[0].insertedContent.text);
});

test.each([
  [0, 10, '01********6789'],
  [3, 5, '********'],
  [5, 8, '********67'],
  [0, 2, '01'],
  [6, 10, '6789'],
])('a mask covers the piece of a secret that lies between %i and %i', (start, end, expected) => {
  expect(maskSecrets('0123456789', { start, end }, [{ start: 2, end: 6 }])).toBe(expected);
});
