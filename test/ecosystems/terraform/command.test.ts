import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lock, secret, versions } from '../../languages/terraform/samples';
import { breakwater, checkJson, commitAll } from '../../support/command';
import { readFolder, writeFolder } from '../../support/folders';
import type { Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { BACKEND_SERVICE, call, ENVIRONMENTS, generate, INCLUDE, lockWith, SANDBOX, source } from './samples';

const BREAKS = ['google-6/backend-iap-enabled', 'google-6/project-skip-delete'];
const SINK = 'resource "google_logging_project_sink" "audit" {\n  name = "audit"\n}\n';

function committed(files: Files): string {
  const folder = temporaryFolder(files);
  commitAll(folder);
  return folder;
}

const rulesFound = (folder: string, args = '') => checkJson(folder, args).findings.map(({ rule }) => rule);

/** Runs `fix`, and gives the files that it changed. */
function fix(files: Files, args: string, folder = temporaryFolder(files)) {
  const before = readFolder(folder);
  const { status, stdout, stderr } = breakwater(folder, `fix ${args}`);
  const changed = Object.entries(readFolder(folder)).filter(([name, text]) => text !== before[name]);
  return { status, output: stdout + stderr, changed: Object.fromEntries(changed) };
}

describe('in an environment that shares a module', () => {
  test.each([
    ['in git', committed],
    ['outside git', temporaryFolder],
  ])('`check` follows the call out of the directory, %s', (_, create) => {
    expect(rulesFound(join(create(ENVIRONMENTS), 'envs/dev'))).toEqual(BREAKS);
  });

  test('`--since` reports the module once the pin is raised', () => {
    const folder = committed(ENVIRONMENTS);
    writeFolder(folder, { 'envs/dev/versions.tf': versions('~> 6.50') });
    expect(rulesFound(join(folder, 'envs/dev'), '--since HEAD')).toEqual(BREAKS);
    expect(rulesFound(join(folder, 'envs/prod'), '--since HEAD')).toEqual([]);
  });

  test('the pin stays while a module outside the given paths needs a fix', () => {
    const { status, changed, output } = fix(ENVIRONMENTS, 'envs/dev --to google=6 --bump');
    expect({ status, changed }).toEqual({ status: 1, changed: {} });
    expect(output).toContain('modules/app/main.tf');
  });

  test('the module gets only the fixes that also suit the environment that stays, which is named', () => {
    const { status, changed, output } = fix(ENVIRONMENTS, 'envs/dev modules --to google=6 --bump');
    expect([status, Object.keys(changed)]).toEqual([1, ['modules/app/main.tf']]);
    expect(changed['modules/app/main.tf']).toContain(BACKEND_SERVICE);
    expect(changed['modules/app/main.tf']).not.toContain('skip_delete');
    expect(output).toMatch(/In the way: .*envs\/prod\/versions\.tf/);
  });

  test.each([
    ['>= 5.0', 'envs/dev', {}],
    ['>= 5.0', 'envs/dev modules', {}],
    ['~> 5.0', 'envs/dev modules', { 'modules/app/main.tf': versions('>= 5.0, < 7.0') }],
  ])('with `%s` in the module, `fix %s` upgrades one environment alone', (constraint, paths, more) => {
    const files = { ...ENVIRONMENTS, 'modules/app/main.tf': versions(constraint) };
    const { status, changed } = fix(files, `${paths} --to google=6 --bump`);
    expect({ status, changed }).toEqual({
      status: 0,
      changed: { 'envs/dev/versions.tf': versions('~> 6.50'), ...more },
    });
  });

  test("the pin stays if the other environment has none but the module's", () => {
    const files = { ...ENVIRONMENTS, 'envs/prod/versions.tf': '', 'modules/app/main.tf': versions('~> 5.0') };
    const { status, changed } = fix(files, 'envs/dev modules --to google=6 --bump');
    expect({ status, changed }).toEqual({ status: 1, changed: {} });
  });

  test('the pin stays if the other environment has a link to it', () => {
    const files = { 'dev/versions.tf': versions('~> 5.42'), 'prod/main.tf': SINK };
    const folder = temporaryFolder(files);
    symlinkSync('../dev/versions.tf', join(folder, 'prod/versions.tf'));
    const { status, changed } = fix(files, 'dev --to google=6 --bump', folder);
    expect([status, Object.keys(changed)]).toEqual([1, []]);
    expect(fix(files, '--to google=6 --bump', folder).changed['dev/versions.tf']).toBe(versions('~> 6.50'));
  });

  test('a call through a linked directory counts as a call of what it links to', () => {
    const folder = temporaryFolder({ ...ENVIRONMENTS, 'envs/prod/main.tf': call('./modules/app') });
    symlinkSync('../../modules', join(folder, 'envs/prod/modules'));
    const { changed } = fix({}, 'envs/dev modules --to google=6 --bump', folder);
    expect(changed['modules/app/main.tf']).toContain(BACKEND_SERVICE);
  });
});

test.each(['vendor', 'ignored'])('a module in %s/ is checked if it is called, and so is what it calls', (name) => {
  const folder = committed({
    '.gitignore': 'ignored\n',
    'main.tf': versions('~> 5.42') + call(`./${name}/a`),
    [`${name}/a/main.tf`]: call('../b'),
    [`${name}/b/main.tf`]: SANDBOX,
    [`${name}/unused/main.tf`]: SANDBOX,
  });
  expect(checkJson(folder).findings).toMatchObject([{ file: `${name}/b/main.tf`, roots: [{ directory: '.' }] }]);
});

test('a remote module that the lock file shows to be in the way holds the bump', () => {
  const files = {
    'main.tf': versions('~> 5.42') + call('git::https://example.com/project.git?ref=v1'),
    '.terraform.lock.hcl': lockWith('5.42.0', '>= 5.0.0, ~> 5.42, < 6.0.0'),
  };
  expect(checkJson(temporaryFolder(files))).toMatchObject({
    findings: [{ rule: 'breakwater/upgrade-blocked', file: 'main.tf', line: 10 }],
    unchecked: [{ kind: 'remote-module', subject: 'git::https://example.com/project.git' }],
  });
  const { status, changed } = fix(files, '--to google=6.49 --bump');
  expect({ status, changed }).toEqual({ status: 1, changed: {} });
});

describe('with Terragrunt', () => {
  const LIVE = { 'root.hcl': generate(versions('~> 5.42')), 'live/settings.yaml': 'region: europe-west1\n' };

  test('the generated pin is raised, but a source that is not on disk fails the run', () => {
    const unit = INCLUDE + source('"tfr:///acme/project/google?version=15.0.1"');
    const { status, changed, output } = fix({ ...LIVE, 'live/project/terragrunt.hcl': unit }, '--to google=7 --bump');
    expect({ status, changed }).toEqual({ status: 1, changed: { 'root.hcl': generate(versions('~> 7.45')) } });
    expect(output).toContain('terragrunt init -upgrade --working-dir live/project');
    expect(output).toMatch(/unchecked: `tfr:\/\/\/acme\/project\/google`/);
  });

  test.each([
    ['.', 'root.hcl'],
    ['.', 'live/app/terragrunt.hcl'],
    ['.', 'live/app/.terraform.lock.hcl'],
    ['live/app', ''],
  ])("in %s, `check %s` reaches the unit's module", (directory, path) => {
    const folder = temporaryFolder({
      ...LIVE,
      'live/app/terragrunt.hcl': INCLUDE + source('"../../modules//app"'),
      'live/app/.terraform.lock.hcl': lock('5.42.0'),
      'modules/app/main.tf': SANDBOX,
    });
    expect(checkJson(join(folder, directory), path).findings).toMatchObject([{ roots: [{ version: '5.42.0' }] }]);
  });
});

test('a root with only a call and a lock file is planned and initialised', () => {
  const files = {
    'envs/prod/main.tf': call('../../modules/app'),
    'envs/prod/.terraform.lock.hcl': lock('4.84.0'),
    'modules/app/main.tf': 'resource "google_container_cluster" "main" {\n  name = "main"\n}\n',
  };
  const init = 'terraform -chdir=envs/prod init -upgrade';
  expect(breakwater(temporaryFolder(files), 'plan').stdout).toContain(init);
  expect(fix(files, '--to google=5 --bump --review').output).toContain(init);
});

test('a bump from provider 3 says that the step to 4 was not checked, and fails', () => {
  const { status, output } = fix({ 'versions.tf': versions('~> 3.90') }, '--to google=5 --bump');
  expect(status).toBe(1);
  expect(output).toContain('google 3.x to 4.0');
});

test('a lock file that alone moves to provider 8 fails the gate on the changed scheme', () => {
  const service = 'resource "google_compute_backend_service" "shop" {\n  name = "shop"\n}\n';
  const folder = committed({ 'main.tf': versions('>= 7.0') + service, '.terraform.lock.hcl': lock('7.42.0') });
  writeFolder(folder, { '.terraform.lock.hcl': lock('8.0.0') });
  expect(checkJson(folder, '--since HEAD')).toMatchObject({
    status: 1,
    findings: [{ rule: 'google-8/backend-scheme' }],
    unchecked: [],
  });
});

test('a lock file that moves past the newest pack fails the gate', () => {
  const folder = committed({ 'main.tf': versions('>= 7.0'), '.terraform.lock.hcl': lock('7.42.0') });
  expect(checkJson(folder, '--since HEAD')).toMatchObject({ status: 0, unchecked: [] });
  writeFolder(folder, { '.terraform.lock.hcl': lock('99.0.0') });
  expect(checkJson(folder, '--since HEAD')).toMatchObject({ status: 1, unchecked: [{ kind: 'versions' }] });
  expect(breakwater(folder, 'check').stdout).toContain('Not checked');
});

test("a module's wide range does not hide a silent change from its root", () => {
  const files = {
    'main.tf': versions('~> 4.84') + call('./modules/logs'),
    '.terraform.lock.hcl': lock('4.84.0'),
    'modules/logs/main.tf': versions('>= 4.0, < 7') + SINK,
  };
  const folder = committed(files);
  expect(rulesFound(folder)).toEqual(['google-5/sink-writer-identity']);
  expect(fix(files, '--to google=5 --bump').changed['modules/logs/main.tf']).toContain(
    'unique_writer_identity = false',
  );
  writeFolder(folder, { 'main.tf': files['main.tf'].replace('4.84', '5.45') });
  expect(rulesFound(folder, '--since HEAD')).toEqual(['google-5/sink-writer-identity']);
});

test('no old default is written for a pin that OpenTofu does not read', () => {
  const files = { 'main.tf': SINK, 'versions.tf': versions('~> 4.84') };
  expect(Object.keys(fix(files, '').changed)).toEqual(['main.tf']);
  expect(Object.keys(fix({ ...files, 'versions.tofu': versions('~> 6.0') }, '').changed)).toEqual([]);
});

test('a module that is called with backslashes waits for its root', () => {
  const files = { 'main.tf': versions('4.50.0') + call('.\\modules\\secret'), 'modules/secret/main.tf': secret() };
  const { changed, output } = fix(files, '');
  expect(Object.keys(changed)).toEqual([]);
  expect(output).toContain('--bump');
});
