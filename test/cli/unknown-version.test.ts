import { describe, expect, test } from 'vitest';
import { lock } from '../languages/terraform/samples';
import { TAINT } from '../lsp/samples';
import { breakwater } from '../support/command';
import { readFolder } from '../support/folders';
import { check, fix, type Files } from '../support/memory';
import { temporaryFolder } from '../support/temporary';
import { NAT, newSecret, oldSecret, versions } from './samples';

const SECRET = { 'main.tf': oldSecret() };
const BUMP = { upgrades: ['google-5'], bump: true };
const call = 'module "app" {\n  source = "../app"\n}\n';
const stated = (version: string) => ({ 'breakwater.yaml': `versions: { google: ${version} }\n` });

describe('with no version', () => {
  test('plain fix holds what needs a certain release, and says how to state it', () => {
    const root = temporaryFolder(SECRET);
    expect(breakwater(root, 'fix')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('nothing says which version of Google provider is in use'),
    });
    expect(readFolder(root)).toEqual(SECRET);
  });

  test('a module that only Terragrunt pins gets no fix for a later major', async () => {
    const files = {
      'live/prod/terragrunt.hcl': 'terraform {\n  source = "../../modules/app"\n}\n',
      'modules/app/main.tf': `resource "google_project" "sandbox" {
  skip_delete = true
}

resource "google_bigtable_table_iam_member" "reader" {
  instance = "main"
}
`,
    };
    const { changed, findings } = await fix(files);
    expect([changed, findings.length]).toEqual([{}, 2]);
  });

  test.each(['--upgrade google-5', '--to google=5'])(
    '%s is consent, and the run says what the files now need',
    (flag) => {
      const root = temporaryFolder(SECRET);
      expect(breakwater(root, `fix ${flag}`).stdout).toContain('now need Google provider 4.84 or later');
      expect(readFolder(root)).toEqual({ 'main.tf': newSecret() });
    },
  );

  test('neither the plan nor the follow-up of a plain run gives that consent unasked', () => {
    const node = 'resource "google_compute_node_group" "a" {\n  size = 2\n}\n';
    const root = temporaryFolder({ 'main.tf': oldSecret() + node + NAT });
    expect(breakwater(root, 'fix').stdout).toMatch(/with review: breakwater fix --review\n/);
    expect(breakwater(temporaryFolder({ 'main.tf': oldSecret() + TAINT }), 'plan').stdout).toMatch(
      /valid today\.\s+```sh\s+breakwater fix\n/,
    );
  });

  test('a shared module may be on any release if one of its callers has no pin', async () => {
    const files = { 'app/main.tf': oldSecret(), 'dev/main.tf': versions('4.84.0') + call };
    expect(Object.keys((await fix(files)).changed)).toEqual(['app/main.tf']);
    expect((await fix({ ...files, 'prod/main.tf': call })).changed).toEqual({});
  });

  test('a shared module’s own lock file does not speak for its callers', async () => {
    const files = { 'app/main.tf': oldSecret(), 'app/.terraform.lock.hcl': lock('4.84.0') };
    expect(Object.keys((await fix(files)).changed)).toEqual(['app/main.tf']);
    expect((await fix({ ...files, 'prod/main.tf': versions('4.50.0') + call })).changed).toEqual({});
  });
});

describe('a pin that cannot be read', () => {
  const pin = versions('4.50.0');
  const conflict = (ours: string, theirs: string) => `<<<<<<< HEAD\n${ours}=======\n${theirs}>>>>>>> other\n`;

  test.each<[string, Files]>([
    ['an unclosed block', { 'versions.tf': pin.replace(/\}\n$/, '') }],
    ['an unclosed string', { 'versions.tf': pin.replace('0"', '0') }],
    ['a merge conflict', { 'versions.tf': conflict(pin, versions('5.45.0')) }],
    [
      'JSON that is cut short',
      { 'versions.tf.json': '{"terraform": {"required_providers": {"google": {"version": "4.5' },
    ],
    ['a constraint that is none', { 'versions.tf': versions('four') }],
    ['a merge conflict in the lock', { '.terraform.lock.hcl': conflict(lock('5.45.0'), lock('4.50.0')) }],
    ['a broken pin beside a stated version', { 'versions.tf': pin.replace('0"', '0'), ...stated('4.84.0') }],
  ])('%s is reported, and stops the fixes and the bump', async (_, files) => {
    const [name] = Object.keys(files);
    const { skipped } = await check({ ...files, ...SECRET });
    expect(skipped).toContainEqual(
      expect.objectContaining({ file: 'main.tf', reason: expect.stringContaining(name!) }),
    );
    for (const options of [{}, { upgrades: ['google-5'] }, BUMP]) {
      expect((await fix({ ...files, ...SECRET }, options)).changed).toEqual({});
    }
  });

  test('fails the command, which names the file and the line', () => {
    const root = temporaryFolder({ ...SECRET, 'versions.tf': pin.replace('0"', '0') });
    expect(breakwater(root, 'fix main.tf --fail-on never')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('cannot be read from `versions.tf`. Line 5:'),
    });
  });

  test('leaves the version that the lock file gives', async () => {
    const files = { ...SECRET, 'versions.tf': pin.replace('0"', '0'), '.terraform.lock.hcl': lock('4.50.0') };
    expect((await check(files)).findings).toMatchObject([{ roots: [{ version: '4.50.0' }] }]);
  });

  test('reaches the modules that it calls', async () => {
    const files = { 'app/main.tf': oldSecret(), 'prod/main.tf': call, 'prod/versions.tf': pin.replace('0"', '0') };
    const { changed, skipped } = await fix(files, { upgrades: ['google-5'] });
    expect(changed).toEqual({});
    expect(skipped).toMatchObject([{ file: 'app/main.tf', reason: expect.stringContaining('../prod/versions.tf') }]);
  });

  test('is still read below a stray line', async () => {
    const { changed, findings } = await fix({ ...SECRET, 'versions.tf': `/* old\n${pin}` });
    expect([changed, findings[0]?.roots[0]!.version]).toEqual([{}, '4.50.0']);
  });

  test('is not suspected where only a resource beside it is half-typed', async () => {
    const { changed, skipped } = await fix({
      ...SECRET,
      'pins.tf': `${versions('4.84.0')}resource "a" "b" {\n  c =\n`,
    });
    expect([changed, skipped]).toEqual([{ 'main.tf': newSecret() }, []]);
  });

  test('in go.mod is reported too', async () => {
    const requiring = (version: string) => `require sigs.k8s.io/controller-runtime ${version}\n`;
    const { skipped } = await check({
      'go.mod': `module example.com/a\n\n${conflict(requiring('v0.20.4'), requiring('v0.19.7'))}`,
      'a.go': 'package a\n\nimport "sigs.k8s.io/controller-runtime/pkg/webhook"\n\nvar _ webhook.Defaulter = nil\n',
    });
    expect(skipped).toContainEqual(expect.objectContaining({ file: 'a.go', cause: 'version' }));
  });
});

describe('a stated version', () => {
  test('still holds below a breakwater.yaml that states none', async () => {
    const nested = { 'app/breakwater.yaml': 'exclude: [old]\n', 'app/main.tf': oldSecret() };
    expect((await check({ ...stated('4.50.0'), ...nested })).findings).toMatchObject([
      { roots: [{ version: '4.50.0' }] },
    ]);
    expect((await fix({ ...stated('4.84.0'), ...nested })).changed).toEqual({ 'app/main.tf': newSecret() });
  });

  test.each<[string, Files, string]>([
    ['a constraint', { 'versions.tf': versions('4.50.0') }, 'versions.tf:5'],
    ['a lock', { '.terraform.lock.hcl': lock('4.50.0') }, '.terraform.lock.hcl:2'],
  ])('that %s rules out is reported once, justifies no fix and hides nothing', async (_, pin, place) => {
    const { changed, findings } = await fix({ ...stated('5.0.0'), ...pin, ...SECRET, 'nat.tf': NAT });
    expect(changed).toEqual({});
    const conflicts = findings.filter(({ id }) => id === 'breakwater/version-conflict');
    expect(conflicts.map(({ file, line }) => `${file}:${line}`)).toEqual([place]);
    expect(conflicts[0]!.message).toMatch(/stated as 5\.0\.0 in `breakwater\.yaml`, but `4\.50\.0` in/);
    expect(findings.map(({ name }) => name)).toContain('nat-eim');
  });

  test('that is older than the pin counts, but makes no old default safe to write', async () => {
    const { changed, findings } = await fix({ ...stated('4.50.0'), 'main.tf': versions('~> 5.0') + oldSecret() + NAT });
    expect(changed).toEqual({});
    expect(findings.map(({ name }) => name)).toEqual(['version-conflict', 'secret-automatic', 'nat-eim']);
  });

  test('justifies no fix that one caller of a shared module rejects', async () => {
    const callers = { 'dev/main.tf': versions('~> 5.0') + call, 'prod/main.tf': versions('4.50.0') + call };
    expect((await fix({ ...stated('5.0.0'), ...callers, 'app/main.tf': oldSecret() })).changed).toEqual({});
  });

  test('that the pin allows settles the version', async () => {
    const { changed, findings } = await fix({ ...stated('4.84.0'), ...SECRET, 'versions.tf': versions('~> 4.0') });
    expect([changed, findings]).toEqual([{ 'main.tf': newSecret() }, []]);
  });
});
