import { describe, expect, test } from 'vitest';
import { versions } from '../../languages/terraform/samples';
import { fix, type Files } from '../../support/memory';
import { call, lockWith, outcome, SANDBOX, TO_6, versionOf } from './samples';

const REGISTRY = 'acme/project/google';
const ROOT = { 'versions.tf': versions('~> 5.42'), 'main.tf': call(REGISTRY, 'app', 'version = "~> 15.0"') };
const INSTALLED = { Key: 'app', Source: `registry.terraform.io/${REGISTRY}`, Version: '15.0.1' };

/** What `terraform init` leaves behind. `files` are named from `.terraform/modules`. */
function installed(files: Files, ...modules: { Key: string; Source: string; Version?: string }[]): Files {
  const Modules = modules.map((module) => ({ Dir: `.terraform/modules/${module.Key}`, ...module }));
  const all = { ...files, 'modules.json': JSON.stringify({ Modules }) };
  return Object.fromEntries(Object.entries(all).map(([name, text]) => [`.terraform/modules/${name}`, text]));
}

describe('a downloaded module', () => {
  test('has its breaks reported at the call, also those of the modules that it calls', () => {
    const files = { 'app/main.tf': call('./core', 'core'), 'app/core/main.tf': SANDBOX, 'app/unused/main.tf': SANDBOX };
    expect(outcome({ ...ROOT, ...installed(files, INSTALLED) })).toMatchObject({
      found: ['main.tf:2 project-skip-delete'],
      messages: [expect.stringContaining('`core/main.tf:4`:')],
      unchecked: [],
    });
  });

  test('is found behind a local module and behind another download', () => {
    const files = {
      'main.tf': versions('~> 5.42') + call('./local', 'outer'),
      'local/main.tf': call(REGISTRY),
      ...installed(
        { 'outer.app/main.tf': call('acme/core/google', 'core'), 'outer.app.core/main.tf': SANDBOX },
        { ...INSTALLED, Key: 'outer.app' },
        { Key: 'outer.app.core', Source: 'registry.terraform.io/acme/core/google' },
      ),
    };
    expect(outcome(files)).toMatchObject({ found: ['local/main.tf:2 project-skip-delete'], unchecked: [] });
  });

  test.each([
    ['github.com/acme/modules//app?ref=v1', 'git::https://github.com/acme/modules.git//app?ref=v1'],
    ['github.com/acme/modules/app?ref=v1&depth=1', 'git::https://github.com/acme/modules.git//app?depth=1&ref=v1'],
    ['git@example.com:acme/app.git?ref=v1', 'git::ssh://git@example.com/acme/app.git?ref=v1'],
    ['Acme/project/google//modules/app/', 'registry.opentofu.org/acme/project/google//modules/app'],
  ])('matches the call of %s', (written, Source) => {
    const files = {
      ...ROOT,
      'main.tf': call(written),
      ...installed({ 'app/main.tf': SANDBOX }, { Key: 'app', Source }),
    };
    expect(outcome(files).found).toEqual(['main.tf:2 project-skip-delete']);
  });

  test.each([
    ['another version', installed({ 'app/main.tf': SANDBOX }, { ...INSTALLED, Version: '14.5.0' })],
    ['another source', installed({ 'app/main.tf': SANDBOX }, { ...INSTALLED, Source: 'acme/other/google' })],
    ['no files', installed({}, INSTALLED)],
    [
      'a damaged manifest',
      { '.terraform/modules/modules.json': '{"Modules":[', '.terraform/modules/app/main.tf': SANDBOX },
    ],
  ])('is not on disk with %s', (_, cache) => {
    expect(outcome({ ...ROOT, ...cache })).toMatchObject({
      found: [],
      unchecked: [`main.tf:2 remote-module ${REGISTRY}`],
    });
  });

  test('is not on disk once the ref has changed, and its name holds no password', () => {
    const at = (ref: string) => `git::https://ci:hunter2@example.com/app.git?ref=${ref}`;
    const cache = installed({ 'app/main.tf': SANDBOX }, { Key: 'app', Source: at('v1') });
    expect(outcome({ ...ROOT, 'main.tf': call(at('v2')), ...cache }).unchecked).toEqual([
      'main.tf:2 remote-module git::https://example.com/app.git',
    ]);
  });

  test('leaves unchecked what it calls that is missing, and its providers without a pack', () => {
    const text = `${call('acme/core/google', 'core')}resource "kubernetes_secret" "a" {}\n`;
    expect(outcome({ ...ROOT, ...installed({ 'app/main.tf': text }, INSTALLED) }).unchecked).toEqual([
      'main.tf:2 remote-module acme/core/google',
      'main.tf:2 dependency hashicorp/kubernetes',
    ]);
  });

  test('gets the values that the call passes', () => {
    const text = 'variable "zone" {\n  default = ""\n}\n\nprovider "google" {\n  zone = var.zone\n}\n';
    const files = { 'versions.tf': versions('~> 4.84'), ...installed({ 'app/main.tf': text }, INSTALLED) };
    expect(outcome({ ...files, 'main.tf': call(REGISTRY) }).found).toEqual(['main.tf:2 provider-maybe-empty-zone']);
    expect(outcome({ ...files, 'main.tf': call(REGISTRY, 'app', 'zone = "a"') }).found).toEqual([]);
  });

  test('counts towards the version, and blocks a bump past its constraint', async () => {
    const cache = installed({ 'app/versions.tf': versions('>= 5.0, < 6') }, INSTALLED);
    expect(versionOf({ 'main.tf': ROOT['main.tf'], ...cache }).version).toBe('5.x');
    expect(outcome({ ...ROOT, ...cache }).found).toEqual(['main.tf:2 upgrade-blocked']);
    const { changed, heldBumps } = await fix({ ...ROOT, ...cache }, TO_6);
    expect(changed).toEqual({});
    expect(heldBumps[0]?.reason).toContain(`\`${REGISTRY}\` requires hashicorp/google \`>= 5.0, < 6\``);
  });

  test('keeps a constraint that allows the bump', async () => {
    const cache = installed({ 'app/versions.tf': versions('>= 5.0, < 7') }, INSTALLED);
    expect((await fix({ ...ROOT, ...cache }, TO_6)).changed).toEqual({ 'versions.tf': versions('~> 6.50') });
  });
});

describe('with a module that is not on disk, the lock file', () => {
  const locked = (constraints: string) => ({ ...ROOT, '.terraform.lock.hcl': lockWith('5.42.0', constraints) });

  test('shows a blocking constraint at the call', () => {
    expect(outcome(locked('>= 5.0.0, ~> 5.42, < 6.0.0')).found).toEqual(['main.tf:2 upgrade-blocked']);
  });

  test('shows it in itself if any of several calls may be the cause', () => {
    const files = { ...locked('~> 5.42, < 6.0.0'), 'other.tf': call('acme/dns/google', 'dns') };
    expect(outcome(files).found).toEqual(['.terraform.lock.hcl:2 upgrade-blocked']);
  });

  test.each([
    ["the root's own constraint", locked('~> 5.42')],
    ['one that the root spells differently', { ...locked('>= 5.0.0, < 6.0.0'), 'versions.tf': versions('>= 5, < 6') }],
    ['one that the root had before', { ...locked('~> 5.0'), 'versions.tf': versions('~> 5.42') }],
    ['one that allows the upgrade', locked('~> 5.42, < 7.0.0')],
  ])('blames no module for %s', (_, files) => {
    expect(outcome(files).found).toEqual([]);
  });
});
