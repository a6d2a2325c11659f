import { describe, expect, test } from 'vitest';
import { versions } from '../../languages/terraform/samples';
import { check, fix } from '../../support/memory';
import { generate, INCLUDE, otherPinsIn, outcome, rootsOf, SANDBOX, source, TO_6, versionOf } from './samples';

const UNIT = 'live/dev/app';
const UNIT_FILE = `${UNIT}/terragrunt.hcl`;
const MODULE = 'modules/app/main.tf';
const LIVE = {
  'root.hcl': generate(versions('~> 5.42')),
  [UNIT_FILE]: INCLUDE + source('"../../../modules//app"'),
  [MODULE]: SANDBOX,
};

describe("a unit's source", () => {
  test.each([
    '"../../../modules/app"',
    '"${get_terragrunt_dir()}/../../../modules//app"',
    '"${get_repo_root()}/modules/app"',
    '"${get_path_to_repo_root()}//modules/app"',
    '"${get_parent_terragrunt_dir("root")}/modules/${basename(get_terragrunt_dir())}"',
    '"${path_relative_from_include()}/modules///app"',
    '"${dirname(find_in_parent_folders("root.hcl"))}/modules/app"',
    '"${find_in_parent_folders("modules")}/app"',
    'format("%s/modules/%s", get_repo_root(), local.env.locals.module)',
    '"${include.root.locals.modules}/${split("/", path_relative_to_include())[2]}"',
  ])('may be %s', (expression) => {
    const locals = 'locals {\n  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))\n}\n';
    const files = {
      ...LIVE,
      'root.hcl': 'locals {\n  modules = "${get_parent_terragrunt_dir()}/modules"\n}\n',
      'live/dev/env.hcl': 'locals {\n  module = "app"\n}\n',
      [UNIT_FILE]: INCLUDE + locals + source(expression),
    };
    expect(rootsOf(files, MODULE)).toEqual([UNIT]);
  });

  test('may come from a terragrunt.hcl above, which is then no unit itself', () => {
    const files = {
      'live/terragrunt.hcl': source('"${get_parent_terragrunt_dir()}/../modules//${basename(get_terragrunt_dir())}"'),
      [UNIT_FILE]: 'include {\n  path = find_in_parent_folders()\n}\n',
      [MODULE]: '',
    };
    expect([rootsOf(files, MODULE), rootsOf(files, 'live/terragrunt.hcl')]).toEqual([[UNIT], [UNIT]]);
    expect(outcome(files).unchecked).toEqual([]);
  });

  test('is no root of its own for the empty backend that Terragrunt fills in', () => {
    expect(rootsOf({ ...LIVE, [MODULE]: 'terraform {\n  backend "gcs" {}\n}\n' }, MODULE)).toEqual([UNIT]);
  });

  test.each([
    ['"tfr:///acme/app/google?version=1.0.0"', 'remote-module tfr:///acme/app/google'],
    ['"git@example.com:acme/modules.git//app?ref=v1"', 'remote-module git@example.com:acme/modules.git//app'],
    ['"../gone"', 'unreadable ../gone'],
    ['get_env("SOURCE", "../../../modules/app")', 'dynamic terraform.source'],
    ['local.a', 'dynamic terraform.source'],
    ['merge({ a = "../../../modules/app" }, yamldecode(file("a.yaml"))).a', 'dynamic terraform.source'],
  ])('is unchecked as %s', (expression, entry) => {
    const cycle = 'locals {\n  a = local.b\n  b = local.a\n}\n';
    expect(outcome({ ...LIVE, [UNIT_FILE]: source(expression) + cycle }).unchecked).toEqual([
      `${UNIT_FILE}:2 ${entry}`,
    ]);
  });

  test.each([
    ['double at each step', 60, (index: number) => `"\${local.l${index}}\${local.l${index}}"`],
    ['form a chain of thousands', 5000, (index: number) => `local.l${index}`],
  ])('is unchecked if its locals %s', (_, count, value) => {
    const locals = Array.from({ length: count }, (_, index) => `  l${index + 1} = ${value(index)}\n`).join('');
    const text = `${source(`local.l${count}`)}locals {\n  l0 = "a"\n${locals}}\n`;
    expect(outcome({ [UNIT_FILE]: text }).unchecked).toEqual([`${UNIT_FILE}:2 dynamic terraform.source`]);
  });

  test('has its version where that is written', () => {
    const files = {
      'live/env.hcl': 'locals {\n  release = "v2.1.0"\n}\n',
      [UNIT_FILE]: source('"github.com/acme/app?ref=${read_terragrunt_config("../../env.hcl").locals.release}"'),
    };
    expect(otherPinsIn(files, 'live/env.hcl')).toEqual(['github.com/acme/app 2.1.0']);
  });
});

describe('a generated pin', () => {
  test('gives the version, and is raised for all units at once', async () => {
    const files = { ...LIVE, 'live/prod/app/terragrunt.hcl': LIVE[UNIT_FILE] };
    expect(outcome(files)).toMatchObject({ found: [`${MODULE}:4 project-skip-delete`], unchecked: [] });
    const { changed, bumps } = await fix(files, TO_6);
    expect(changed['root.hcl']).toBe(generate(versions('~> 6.50')));
    expect(bumps.map(({ commands }) => commands[0]?.line)).toEqual([
      'terragrunt init -upgrade',
      'terragrunt init -upgrade',
    ]);
  });

  test.each([
    [
      'a local of another file',
      'live/env.hcl',
      'locals {\n  google = "~> 5.42"\n}\n',
      generate(versions('${read_terragrunt_config(find_in_parent_folders("env.hcl")).locals.google}')),
    ],
    [
      'a file that is copied',
      'shared/pins.tf',
      versions('~> 5.42'),
      'generate "a" {\n  path     = "a.tf"\n  contents = file("${get_repo_root()}/shared/pins.tf")\n}\n',
    ],
    [
      'a `generate` argument',
      'live/common.hcl',
      generate(versions('~> 5.42')),
      'locals {\n  common = read_terragrunt_config("../../common.hcl")\n}\ngenerate = local.common.generate\n',
    ],
    ['a file with CRLF', 'root.hcl', generate(versions('~> 5.42')).replaceAll('\n', '\r\n'), ''],
  ])('is raised in %s', async (_, name, text, root) => {
    const files = { ...LIVE, 'root.hcl': root, [name]: text };
    expect(outcome(files).unchecked).toEqual([]);
    expect((await fix(files, TO_6)).changed[name]).toBe(text.replace('5.42', '6.50'));
  });

  test.each([
    ['takes the place of a file of its name', generate(versions('~> 5.42')), '5.x'],
    ['gives way to that file with `skip`', generate(versions('~> 5.42'), 'versions.tf', 'skip'), '4.x'],
    ['overrides as an override file', generate(versions('~> 5.42'), 'pins_override.tf'), '5.x'],
    ['does not count if it is disabled', generate(versions('~> 5.42')).replace('{\n', '{\n  disable = true\n'), '4.x'],
  ])('%s', (_, root, version) => {
    const files = { ...LIVE, 'root.hcl': root, 'modules/app/versions.tf': versions('~> 4.0') };
    expect(versionOf(files, UNIT).version).toBe(version);
  });

  test("gives way to the unit's own block of the same name", () => {
    expect(versionOf({ ...LIVE, [UNIT_FILE]: INCLUDE + generate(versions('~> 4.0')) }, UNIT).version).toBe('4.x');
  });

  test.each([
    ['cannot be worked out', generate(versions('${get_env("GOOGLE")}')), ['root.hcl:1 dynamic generate.versions']],
    ['is put together from pieces', `${generate(versions('~> ${local.v}'))}locals {\n  v = "5.42"\n}\n`, []],
  ])('holds the bump if it %s', async (_, root, unchecked) => {
    const files = { ...LIVE, 'root.hcl': root };
    expect(outcome(files).unchecked).toEqual(unchecked);
    const { changed, heldBumps } = await fix(files, TO_6);
    expect(changed['root.hcl']).toBeUndefined();
    expect(heldBumps[0]?.reason).toContain('Raise it by hand');
  });

  test('is unreadable after a merge conflict', () => {
    const files = { ...LIVE, 'root.hcl': `<<<<<<< HEAD\n${LIVE['root.hcl']}=======\n>>>>>>> main\n` };
    expect(outcome(files).skipped).toContain(MODULE);
  });
});

describe('generated code', () => {
  const withProvider = (body: string) => ({
    ...LIVE,
    'root.hcl': generate(versions('~> 4.84')) + generate(`provider "google" {\n${body}}\n`, 'provider.tf'),
    [MODULE]: '',
  });

  test('has its provider block checked and fixed in place', async () => {
    const others =
      '  project = "${local.project}"\n  region  = "$${var.region}"\n  scopes  = ${jsonencode(local.scopes)}\n';
    const files = withProvider(`${others}  zone    = ""\n`);
    expect(outcome(files)).toMatchObject({ found: ['root.hcl:23 provider-empty-zone'], unchecked: [], skipped: [] });
    expect((await fix(files)).changed).toEqual({ 'root.hcl': withProvider(others)['root.hcl'] });
  });

  test("gives the unit's module its provider settings", async () => {
    const cluster = 'resource "google_container_cluster" "main" {\n  name = "main"\n}\n';
    const files = { ...withProvider('  region = "${local.region}"\n  zone   = "europe-west1-b"\n'), [MODULE]: cluster };
    const finding = (await check(files)).findings.find(({ name }) => name === 'location-default');
    expect(finding?.fixes.map(({ edits }) => edits[0]?.text.trim())).toEqual(['location = "europe-west1-b"']);
  });

  test('is checked inside a directive too', () => {
    const files = withProvider('%{ if local.is_zonal ~}\n  zone = ""\n%{ endif ~}\n');
    expect(outcome(files)).toMatchObject({ found: ['root.hcl:21 provider-empty-zone'], unchecked: [] });
  });

  test.each([
    ['a template file', 'generate "a" {\n  path     = "a.tf"\n  contents = templatefile("a.tftpl", {})\n}\n'],
    ['a whole block that is filled in', generate('${run_cmd("providers")}\n', 'a.tf')],
    ['a pin inside a directive', generate(`%{ if local.pins }\n${versions('~> 5.0')}%{ endif }\n`, 'a.tf')],
    ['a resource', generate(SANDBOX, 'a.tf')],
  ])('is unchecked with %s', (_, root) => {
    expect(outcome({ ...LIVE, 'root.hcl': root }).unchecked).toEqual(['root.hcl:1 dynamic generate.a']);
  });

  test('names the provider that the module only implies', () => {
    const files = {
      ...LIVE,
      'root.hcl': generate(versions('~> 4.0', 'aiven', 'aiven/aiven')),
      [MODULE]: 'resource "aiven_kafka" "a" {}\n',
    };
    expect(outcome(files).unchecked).toEqual(['root.hcl:1 dependency aiven/aiven']);
  });

  test('is left alone if it is not for Terraform', () => {
    const root = generate('${run_cmd("notes")}\nprovider "google" { zone = "" }\n', 'notes.txt');
    expect(outcome({ ...LIVE, 'root.hcl': root, [MODULE]: '' })).toMatchObject({ found: [], unchecked: [] });
  });
});

describe("a unit's inputs", () => {
  const module = {
    'root.hcl': generate(versions('~> 4.84')),
    [MODULE]: 'variable "zone" {\n  default = ""\n}\n\nprovider "google" {\n  zone = var.zone\n}\n',
  };
  const foundWith = (inputs: string) => outcome({ ...LIVE, ...module, [UNIT_FILE]: LIVE[UNIT_FILE] + inputs }).found;

  test('take the place of a default', () => {
    expect(foundWith('')).toEqual([`${MODULE}:6 provider-maybe-empty-zone`]);
    expect(foundWith('inputs = {\n  zone = "a"\n}\n')).toEqual([]);
  });

  test('show what a variable may be, but never for certain', () => {
    expect(foundWith('locals {\n  none = ""\n}\ninputs = merge({}, { zone = local.none })\n')).toEqual([
      `${MODULE}:6 provider-maybe-empty-zone`,
    ]);
  });
});

test.each([
  [
    'a missing include',
    { [UNIT_FILE]: 'include {\n  path = "../gone.hcl"\n}\n' },
    `${UNIT_FILE}:2 unreadable ../gone.hcl`,
  ],
  ['a computed include', { [UNIT_FILE]: 'include {\n  path = get_env("ROOT")\n}\n' }, `${UNIT_FILE}:2 dynamic include`],
  [
    'an include that does not parse',
    { [UNIT_FILE]: INCLUDE, 'root.hcl': 'locals {\n' },
    'root.hcl:1 unreadable root.hcl',
  ],
  ['a stack', { 'terragrunt.stack.hcl': 'unit "app" {}\n' }, 'terragrunt.stack.hcl:1 dynamic terragrunt.stack.hcl'],
])('%s is unchecked', (_, files, entry) => {
  expect(outcome(files).unchecked).toEqual([entry]);
});

test("other tools' .hcl files are no concern", () => {
  const files = { 'image.pkr.hcl': SANDBOX, 'policy.hcl': 'path "a" {\n  "capabilities" = []\n}\n' };
  expect(outcome(files)).toEqual({ found: [], messages: [], unchecked: [], skipped: [] });
});

test('a state command is for the unit, where its source is the top module', async () => {
  const files = {
    ...LIVE,
    'root.hcl': generate(versions('~> 4.84')),
    [MODULE]: 'resource "google_cloudiot_registry" "a" {}\n',
  };
  expect((await check(files)).findings[0]?.commands).toEqual([
    { line: 'terragrunt state rm google_cloudiot_registry.a', directory: `/repository/${UNIT}` },
  ]);
});
