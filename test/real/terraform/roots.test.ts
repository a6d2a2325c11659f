import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { call, ENVIRONMENTS, generate, INCLUDE, SANDBOX, source } from '../../ecosystems/terraform/samples';
import { versions } from '../../languages/terraform/samples';
import { breakwater, checkJson, commitAll, git } from '../../support/command';
import { readFolder, writeFolder } from '../../support/folders';
import type { Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { condaTool, upstreamData } from '../../support/tools';

/** Whole roots, with a real `init`, which holds them to their constraints and lock files. */

const [ON_5, ON_6] = ['5.42.0', '6.49.2'];
const TO_6 = '--to google=6.49 --bump';

/** Without a network. Left to itself, Terragrunt would run `init` again and look for the provider in the registry. */
function run(directory: string, line: string, ...more: string[]) {
  const tools = [condaTool('terraform', ['terraform']), condaTool('terragrunt', ['terragrunt'], { noDeps: true })];
  const PATH = [...tools.map((prefix) => join(prefix, 'bin')), process.env.PATH].join(delimiter);
  const sealed = [upstreamData('../tools/sealed.sh'), 'env', 'TF_CLI_ARGS=-no-color', 'TG_NO_AUTO_INIT=true'];
  const words = [...sealed, ...line.split(' '), ...more];
  const { status, stdout, stderr } = spawnSync('bash', words, { cwd: directory, env: { PATH }, encoding: 'utf8' });
  return status === 0 ? 'passes' : stdout + stderr;
}

/** Runs an `init` command with one release of the provider on offer. */
function init(directory: string, release: string, line = 'terraform init -upgrade') {
  const prefix = condaTool(`google-${release}`, [`terraform-provider-google=${release}`], { noDeps: true });
  return run(directory, line, `-plugin-dir=${join(prefix, 'plugins')}`);
}

/** `passes`, or the errors of `init` or `validate`. */
function verdict(directory: string, release: string, program = 'terraform') {
  const installed = init(directory, release, `${program} init -upgrade`);
  return installed === 'passes' ? run(directory, `${program} validate`) : installed;
}

function printedInit(output: string): string {
  return /^ *(terra\w+ .*init -upgrade.*)$/m.exec(output)![1]!;
}

/** A git repository with a tag for each release. Returns the source of one. */
function upstream(releases: Record<string, Files>) {
  const folder = temporaryFolder();
  for (const [tag, files] of Object.entries(releases)) {
    writeFolder(folder, files);
    commitAll(folder);
    git(folder, 'tag', tag);
  }
  return (tag: string) => `git::${pathToFileURL(folder).href}//app?ref=${tag}`;
}

const RELEASES = {
  v1: { 'app/main.tf': SANDBOX, 'app/pins.tf': versions('>= 5.0, < 6') },
  v2: { 'app/main.tf': SANDBOX.replace(/ *skip_delete.*\n/, ''), 'app/pins.tf': versions('>= 5.0, < 7') },
};

test('environments that share a module stay valid when one is to go first, and when both go', () => {
  const folder = temporaryFolder(ENVIRONMENTS);
  const [dev, prod] = [join(folder, 'envs/dev'), join(folder, 'envs/prod')];
  expect(breakwater(folder, `fix envs/dev modules ${TO_6}`).status).toBe(1);
  expect(readFolder(folder)['modules/app/main.tf']).toContain('deletion_policy');
  expect([verdict(dev, ON_5), verdict(prod, ON_5)]).toEqual(['passes', 'passes']);

  expect(breakwater(folder, `fix ${TO_6} --fail-on breaks`).status).toBe(0);
  expect([verdict(dev, ON_6), verdict(prod, ON_6)]).toEqual(['passes', 'passes']);
});

test('a check in one environment reports the errors that Terraform has in its module', () => {
  const dev = join(temporaryFolder({ ...ENVIRONMENTS, 'envs/dev/versions.tf': versions('~> 6.49') }), 'envs/dev');
  const errors = [...verdict(dev, ON_6).matchAll(/on (\S+) line (\d+)/g)].map(([, file, line]) => `${file}:${line}`);
  expect(errors).toHaveLength(2);
  expect(checkJson(dev).findings.map(({ file, line }) => `${file}:${line}`)).toEqual(expect.arrayContaining(errors));
});

test("one environment goes first, past a shared module's widened constraint", () => {
  const folder = temporaryFolder({ ...ENVIRONMENTS, 'modules/app/main.tf': versions('~> 5.42') + SANDBOX });
  expect(breakwater(folder, `fix envs/dev modules ${TO_6} --fail-on breaks`).status).toBe(0);
  expect([verdict(join(folder, 'envs/dev'), ON_6), verdict(join(folder, 'envs/prod'), ON_5)]).toEqual([
    'passes',
    'passes',
  ]);
});

test('the printed command upgrades a root that has only a call and a lock file', () => {
  const cluster = 'resource "google_container_cluster" "main" {\n  name = "main"\n}\n';
  const folder = temporaryFolder({ 'envs/prod/main.tf': call('../../modules/app'), 'modules/app/main.tf': cluster });
  const prod = join(folder, 'envs/prod');
  expect(verdict(prod, '4.84.0')).toBe('passes');
  const { stdout, stderr } = breakwater(folder, 'fix --to google=5 --bump --review');
  expect(run(prod, 'terraform validate')).toContain('deletion_protection');
  expect(init(folder, ON_5, printedInit(stdout + stderr))).toBe('passes');
  expect(run(prod, 'terraform validate')).toBe('passes');
});

test.each([
  ['terraform', 'main.tf', (address: string) => ({ 'main.tf': call(address), 'versions.tf': versions('~> 5.42') })],
  [
    'terragrunt',
    'terragrunt.hcl',
    (address: string) => ({
      'terragrunt.hcl': source(`"${address}"`) + generate(`provider "google" {\n  version = "~> 5.42"\n}\n`),
    }),
  ],
  [
    'terragrunt',
    'app/main.tf',
    (address: string) => ({
      'terragrunt.hcl': source('".//app"') + generate(versions('~> 5.42')),
      'app/main.tf': call(address),
    }),
  ],
])('what %s downloads for %s holds the bump, until a release of it suits', (program, file, rootCalling) => {
  const release = upstream(RELEASES);
  const root = temporaryFolder(rootCalling(release('v1')));
  expect(verdict(root, ON_5, program)).toBe('passes');
  const { findings, unchecked } = checkJson(root);
  expect(unchecked).toEqual([]);
  expect(findings.map((finding) => `${finding.file} ${finding.rule}`).sort()).toEqual([
    `${file} breakwater/upgrade-blocked`,
    `${file} google-6/project-skip-delete`,
  ]);
  expect(breakwater(root, `fix ${TO_6}`).status).toBe(1);
  expect(verdict(root, ON_5, program)).toBe('passes');

  writeFolder(root, rootCalling(release('v2')));
  expect(checkJson(root).unchecked).toMatchObject([{ kind: 'remote-module', file }]);
  expect(verdict(root, ON_5, program)).toBe('passes');
  expect(breakwater(root, `fix ${TO_6} --fail-on breaks`).status).toBe(0);
  expect(verdict(root, ON_6, program)).toBe('passes');
});

test('Terragrunt accepts a fixed unit, and the command that is printed for it', () => {
  const provider =
    'provider "google" {\n  project                   = "${path_relative_to_include()}"\n  datastore_custom_endpoint = "https://example.com/v1/"\n}\n';
  const folder = temporaryFolder({
    'root.hcl': generate(versions('~> 5.42')) + generate(provider, 'provider.tf'),
    'live/app/terragrunt.hcl': INCLUDE + source('"${get_parent_terragrunt_dir()}/modules//app"'),
    'modules/app/main.tf': SANDBOX,
  });
  const unit = join(folder, 'live/app');
  expect(verdict(unit, ON_5, 'terragrunt')).toBe('passes');
  const { status, stdout, stderr } = breakwater(folder, `fix ${TO_6} --fail-on breaks`);
  expect(status).toBe(0);
  expect(init(folder, ON_6, printedInit(stdout + stderr))).toBe('passes');
  expect(run(unit, 'terragrunt validate')).toBe('passes');
});
