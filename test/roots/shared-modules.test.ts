import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NAT, newSecret, oldSecret, versions } from '../cli/samples';
import { breakwater, checkJson, commitAll, git } from '../support/command';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';

const calling = (source: string) => `module "app" {\n  source = "${source}"\n}\n`;
const environments = (dev: string, prod: string, module = oldSecret()) => ({
  'envs/dev/main.tf': calling('../../modules/app'),
  'envs/dev/versions.tf': versions(dev),
  'envs/prod/main.tf': calling('../../modules/app'),
  'envs/prod/versions.tf': versions(prod),
  'modules/app/main.tf': module,
});
const rootsOf = (folder: string, args = '') =>
  checkJson(folder, args).findings.map(({ rule, roots }) => [rule, ...roots.map(({ directory }) => directory)]);

describe('a finding in a shared module', () => {
  test('appears once, with the roots that it concerns', () => {
    const folder = temporaryFolder(environments('5.45.0', '4.84.0', oldSecret() + NAT));
    expect(rootsOf(folder)).toEqual([
      ['google-5/secret-automatic', 'envs/prod', 'envs/dev'],
      ['google-5/nat-eim', 'envs/prod'],
    ]);
    expect(rootsOf(folder, 'envs/dev')).toEqual([['google-5/secret-automatic', 'envs/dev']]);
  });

  test('keeps its baseline entry when another root starts to call the module', () => {
    const { 'envs/prod/main.tf': call, ...rest } = environments('4.84.0', '4.84.0');
    const folder = temporaryFolder(rest);
    breakwater(folder, 'check --write-baseline known.json');
    writeFolder(folder, { 'envs/prod/main.tf': call });
    expect(checkJson(folder, '--baseline known.json')).toMatchObject({ status: 0, findings: [] });
  });

  test('takes the version from the breakwater.yaml nearest to the root', () => {
    const folder = temporaryFolder({
      'envs/dev/main.tf': calling('../../modules/app'),
      'envs/dev/breakwater.yaml': 'versions: { google: 4.84.0 }\n',
      'modules/app/main.tf': oldSecret(),
    });
    breakwater(folder, 'fix');
    expect(readFolder(folder)['modules/app/main.tf']).toBe(newSecret());
  });

  test('is found in a git submodule for the roots of its superproject', () => {
    const library = temporaryFolder({ 'app/main.tf': NAT });
    commitAll(library);
    const folder = temporaryFolder({ 'main.tf': versions('4.84.0') + calling('./modules/app') });
    commitAll(folder);
    git(folder, '-c', 'protocol.file.allow=always', 'submodule', 'add', library, 'modules');
    expect(rootsOf(folder)).toEqual([['google-5/nat-eim', '.']]);
  });

  test('is not reported where breakwater.yaml excludes the module', () => {
    const folder = temporaryFolder({ ...environments('4.84.0', '4.84.0'), 'breakwater.yaml': 'exclude: [modules]\n' });
    expect(rootsOf(folder, 'envs/dev')).toEqual([]);
  });
});

describe('upgrading one root', () => {
  test('leaves the other valid, when the fixes suit both', () => {
    const files = environments('4.84.0', '4.84.0');
    const folder = temporaryFolder(files);
    expect(breakwater(folder, 'fix envs/dev modules --to google=5 --bump').status).toBe(0);
    expect(readFolder(folder)).toEqual({
      ...files,
      'envs/dev/versions.tf': versions('5.45.2'),
      'modules/app/main.tf': newSecret(),
    });
  });

  test('keeps its pin, and names the root in the way, when a fix does not', () => {
    const files = environments('4.84.0', '4.20.0');
    const folder = temporaryFolder(files);
    const { status, stdout } = breakwater(folder, 'fix envs/dev modules --to google=5 --bump');
    expect(stdout).toMatch(/envs\/dev: not applied: .*In the way: `envs\/prod` .*envs\/prod\/versions\.tf/);
    expect(stdout).toContain('breakwater fix envs/dev modules envs/prod --upgrade google-5 --bump');
    expect([status, readFolder(folder)]).toEqual([1, files]);
  });

  test.each([
    ['lies outside the given paths', 'envs/dev', {}, 'outside the given paths'],
    ['is generated', '.', { 'breakwater.yaml': 'generated: [modules]\n' }, 'is generated'],
    ['is left out by --rule', '. --rule google-5/nat-eim', {}, 'not among the chosen fixes'],
  ])('keeps its pin when a safe fix that it needs %s', (_, args, more, reason) => {
    const files = { ...environments('4.84.0', '4.84.0'), ...more };
    const folder = temporaryFolder(files);
    const { status, stdout } = breakwater(folder, `fix ${args} --to google=5 --bump`);
    expect(stdout).toMatch(new RegExp(`envs/dev: not applied: .*${reason}`));
    expect([status, readFolder(folder)]).toEqual([1, files]);
  });

  test('does not raise a stated version that a root which stays depends on', () => {
    const files = {
      'breakwater.yaml': 'versions: { google: 4.84.0 }\ngenerated: [b]\n',
      'a/main.tf': NAT.replace('}', '  enable_endpoint_independent_mapping = true\n}'),
      'b/main.tf': oldSecret(),
    };
    const folder = temporaryFolder(files);
    expect(breakwater(folder, 'fix --to google=5 --bump').stdout).toMatch(/a: not applied: .*In the way: `b`/);
    expect(readFolder(folder)).toEqual(files);
  });

  test('from a module alone, holds the fix and names the root', () => {
    const files = { 'main.tf': versions('4.20.0') + calling('./modules/db'), 'modules/db/main.tf': oldSecret() };
    const folder = temporaryFolder(files);
    const { status, stdout } = breakwater(folder, 'fix modules/db --upgrade google-5 --bump');
    expect(stdout).toContain('waits for: `.` (4.20.0, from `main.tf`)');
    expect([status, readFolder(folder)]).toEqual([1, files]);
  });

  test('sees the other root without git, when both lie above the working directory', () => {
    const files = environments('4.84.0', '4.20.0');
    const folder = temporaryFolder(files);
    expect(breakwater(join(folder, 'envs/dev'), 'fix . ../../modules').stdout).toContain('waits for: `../prod`');
    expect(readFolder(folder)).toEqual(files);
  });
});

test('a mistake in one breakwater.yaml fails only the roots below it', () => {
  const files = {
    ...environments('4.84.0', '4.84.0'),
    'envs/prod/breakwater.yaml': 'versions: { gogle: 4.20.0 }\n',
    'other/main.tf': versions('4.84.0') + oldSecret(),
  };
  const folder = temporaryFolder(files);
  expect(breakwater(folder, 'check --write-baseline known.json').status).toBe(2);
  expect(breakwater(folder, 'fix')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('envs/prod/breakwater.yaml:1: Unknown dependency "gogle"'),
  });
  // The shared module stays as it is, since the version of one of its roots is in doubt.
  expect(readFolder(folder)).toEqual({ ...files, 'other/main.tf': versions('4.84.0') + newSecret() });
});

test('a vendored module that a root calls is checked, and is edited only on request', () => {
  const files = { 'main.tf': versions('4.84.0') + calling('./vendor/app'), 'vendor/app/main.tf': oldSecret() };
  const folder = temporaryFolder({ ...files, 'vendor/unused/main.tf': oldSecret() });
  expect(checkJson(folder).findings).toMatchObject([
    { file: 'vendor/app/main.tf', noFix: expect.stringContaining('vendored') },
  ]);
  writeFolder(folder, { 'breakwater.yaml': "generated: ['!vendor/app']\n" });
  breakwater(folder, 'fix');
  expect(readFolder(folder)['vendor/app/main.tf']).toBe(newSecret());
});

describe('a pin that was raised by hand', () => {
  const raised = () => {
    const folder = temporaryFolder(environments('4.84.0', '4.84.0', NAT));
    commitAll(folder);
    writeFolder(folder, { 'envs/dev/versions.tf': versions('5.45.0') });
    return folder;
  };

  test.each([
    'envs/dev',
    'envs/dev/versions.tf',
    'envs/dev/versions.tf --since HEAD',
    'envs/dev --to google=5',
    '--since HEAD --to google=5',
  ])('hides nothing from `check %s`', (args) =>
    expect(rootsOf(raised(), args)).toEqual([['google-5/nat-eim', 'envs/dev']]),
  );

  test.each(['', '--since HEAD'])('is not hidden from `check %s` by a stated version that was left behind', (args) => {
    const folder = temporaryFolder({
      'main.tf': versions('4.84.0') + NAT,
      'breakwater.yaml': 'versions: { google: 4.84.0 }\n',
    });
    commitAll(folder);
    writeFolder(folder, {
      'main.tf': versions('6.50.0') + NAT,
      'web.tf': 'resource "google_compute_backend_service" "web" {\n  iap {}\n}\n',
    });
    expect(rootsOf(folder, args).map(([rule]) => rule)).toEqual([
      'breakwater/version-conflict',
      'google-5/nat-eim',
      'google-6/backend-iap-enabled',
    ]);
  });

  test('is behind the root once it is committed, and a file that is no pin selects only itself', () => {
    const folder = raised();
    expect(rootsOf(folder, 'envs/dev/main.tf')).toEqual([]);
    commitAll(folder);
    expect(rootsOf(folder, 'envs/dev')).toEqual([]);
  });

  test('is not mistaken for a lock file that `init` has left untracked', () => {
    const folder = temporaryFolder({ 'main.tf': versions('>= 4.0') + NAT });
    commitAll(folder);
    writeFolder(folder, {
      '.terraform.lock.hcl': 'provider "registry.terraform.io/hashicorp/google" {\n  version = "7.0.0"\n}\n',
    });
    expect(rootsOf(folder)).toEqual([]);
  });
});
