import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { breakwater, checkJson, commitAll } from '../support/command';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { CLUSTER, MODULE, NAT, newSecret, oldSecret, versions } from './samples';

const lock = (version: string) => `provider "registry.terraform.io/hashicorp/google" {\n  version = "${version}"\n}\n`;

function repository(files: Record<string, string>) {
  const root = temporaryFolder(files);
  commitAll(root);
  return root;
}

describe('--since', () => {
  const module = { 'infra/versions.tf': versions('~> 4.84'), 'infra/gke.tf': CLUSTER, 'infra/nat.tf': NAT };

  test('fails a commit that only raises the provider, and lists the changed defaults', () => {
    const root = repository(module);
    expect(checkJson(root, '--since HEAD'), 'before the change').toMatchObject({ status: 0, findings: [] });
    writeFolder(root, { 'infra/versions.tf': versions('~> 5.45') });
    commitAll(root);

    const { status, findings } = checkJson(root, '--since HEAD~1');
    expect([status, findings.map(({ file, impact, rule }) => [file, impact, rule.split('/')[0]])]).toEqual([
      1,
      [
        ['infra/gke.tf', 'silent', 'google-5'],
        ['infra/nat.tf', 'silent', 'google-5'],
      ],
    ]);
    expect(breakwater(root, 'plan --since HEAD~1').stdout).toContain('It was 4.x.');
    expect(checkJson(join(root, 'infra'), 'nat.tf --since HEAD~1').findings).toMatchObject([{ file: 'nat.tf' }]);
    expect(
      checkJson(root).findings.filter(({ rule }) => rule.startsWith('google-5/')),
      'plain check, long on 5.x',
    ).toEqual([]);
  });

  test('sees a bump in a lock file, and in breakwater.yaml', () => {
    const root = repository({
      'a/versions.tf': versions('>= 4.0'),
      'a/.terraform.lock.hcl': lock('4.84.0'),
      'a/nat.tf': NAT,
      'b/breakwater.yaml': 'versions: { google: 4.84.0 }',
      'b/nat.tf': NAT,
    });
    writeFolder(root, { 'a/.terraform.lock.hcl': lock('5.45.0'), 'b/breakwater.yaml': 'versions: { google: 5.45.0 }' });
    expect(checkJson(root, '--since HEAD').findings.map(({ file }) => file)).toEqual(['a/nat.tf', 'b/nat.tf']);
  });

  test('takes no ignored lock file for a bump', () => {
    const root = repository({
      '.gitignore': '*.hcl',
      'versions.tf': versions('>= 4.0'),
      '.terraform.lock.hcl': lock('5.45.0'),
      'nat.tf': NAT,
    });
    expect(checkJson(root, '--since HEAD')).toMatchObject({ status: 0, findings: [] });
  });

  test('keeps an old shape from coming back', () => {
    const root = repository({ 'versions.tf': versions('~> 5.45') });
    writeFolder(root, { 'main.tf': oldSecret() });
    expect(checkJson(root, '--since HEAD')).toMatchObject({
      status: 1,
      findings: [{ rule: 'google-5/secret-automatic' }],
    });
  });

  test('refuses a ref that git does not have', () => {
    expect(breakwater(repository(module), 'check --since=--all')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("'--all' is invalid"),
    });
  });
});

describe('a baseline', () => {
  test('hides known findings after lines move, from any directory, and shows new ones', () => {
    const root = temporaryFolder(MODULE);
    expect(breakwater(root, 'check --write-baseline known.json')).toMatchObject({
      status: 0,
      stderr: 'Recorded 1 finding in known.json.\n',
    });
    writeFolder(root, { 'infra/main.tf': `# moved\n${oldSecret()}` });
    expect(checkJson(join(root, 'infra'), '--baseline ../known.json')).toMatchObject({ status: 0, findings: [] });
    writeFolder(root, { 'infra/main.tf': oldSecret('fresh') + oldSecret() });
    expect(checkJson(root, '--baseline known.json')).toMatchObject({ status: 1, findings: [{ line: 5 }] });
  });

  test.each([
    ['{"version": 2, "findings": []}', 'Update Breakwater'],
    ['{"version": 1, "findings": [null]}', '"findings.0" is missing or wrong'],
    ['resource {}', 'It is not a baseline'],
  ])('%s is refused, and not overwritten', (content, message) => {
    const root = temporaryFolder({ ...MODULE, 'known.txt': content });
    for (const flag of ['--baseline', '--write-baseline']) {
      expect(breakwater(root, `check ${flag} known.txt`)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(`^error: known.txt: .*${message}`),
      });
    }
    expect(readFileSync(join(root, 'known.txt'), 'utf8')).toBe(content);
  });
});

describe('the plan', () => {
  test('sorts a module’s findings by what they take, and says what was skipped', () => {
    const files = {
      'infra/versions.tf': versions('~> 4.0'),
      'infra/main.tf': oldSecret() + CLUSTER + NAT,
      'infra/iot.tf': 'resource "google_cloudiot_registry" "devices" {\n  name = "devices"\n}\n',
      'infra/broken.tf': `${oldSecret('other')}}`,
      'current/versions.tf': versions('~> 8.0') + newSecret(),
    };
    const root = temporaryFolder(files);
    const { status, stdout } = breakwater(root, 'plan');
    expect([status, readFolder(root)]).toEqual([1, files]);
    const inOrder = [
      '### Root `infra`',
      'Version: 4.x, from `~> 4.0` in `infra/versions.tf`.',
      '#### Can be fixed now (1)',
      '#### Comes with the bump',
      'google-5/secret-automatic',
      '#### Needs a decision',
      'terraform -chdir=infra state rm google_cloudiot_registry.devices',
      'breakwater fix --upgrade google-5 --bump',
      'terraform -chdir=infra init -upgrade',
      '### Check by hand',
      '### What to expect in the first `terraform plan`',
      '## Roots without findings\n\n- Google provider, no upgrade to plan (1): `current`',
      '## Skipped',
      'infra/broken.tf',
    ];
    expect(breakwater(root, 'plan infra').stdout).toContain('breakwater fix infra --upgrade google-5 --bump');
    let from = 0;
    for (const part of inOrder) {
      expect(stdout.slice(from)).toContain(part);
      from = stdout.indexOf(part, from);
    }
  });

  test('with --to, takes the steps in order and says where to stop', () => {
    const manifest =
      'apiVersion: resources.azure.com/v1alpha1api20200601\nkind: ResourceGroup\nmetadata:\n  name: shop\nspec:\n  location: westeurope\n';
    const root = temporaryFolder({ 'breakwater.yaml': 'versions: { aso: 2.0.0-beta.3 }', 'group.yaml': manifest });
    expect(breakwater(root, 'plan --to aso=2.4.0').stdout).toMatch(
      /`aso-2\.0\.0-beta\.4`\)[^]*`aso-2\.0\.0`\)[^]*\*\*Stop here before[^]*`aso-2\.4\.0`\)/,
    );
  });
});
