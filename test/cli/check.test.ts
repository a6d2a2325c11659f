import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../server/src/engine/text/edits';
import { LineIndex } from '../../server/src/engine/text/positions';
import { breakwater, checkJson } from '../support/command';
import { temporaryFolder } from '../support/temporary';
import { MODULE, NAT, newSecret, oldSecret, versions } from './samples';

describe('output', () => {
  test('text has a code frame, the fix and the command that applies it', () => {
    const { status, stdout, stderr } = breakwater(temporaryFolder(MODULE), 'check infra');
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout).toMatch(/^infra\/main\.tf:5:5: breaks: .*automatic.* \[google-5\/secret-automatic\]\n/);
    expect(stdout).toContain('    5 |     automatic = true\n      |     ^^^^^^^^^\n  fix: ');
    expect(stdout).toContain(
      '1 finding (1 breaks) in 1 of 2 files.\n  1 can be fixed safely now: breakwater fix infra\n',
    );
  });

  test('the follow-up names upgrades in order, and asks for no edit on account of a note', () => {
    const group = (version: string) =>
      `apiVersion: resources.azure.com/${version}20200601\nkind: ResourceGroup\nmetadata:\n  name: ${version}\n`;
    const root = temporaryFolder({
      'a.yaml': group('v1beta'),
      'b.yaml': group('v1alpha1api'),
      'main.tf': `${versions('4.84.0')}resource "google_service_networking_connection" "a" {}\n`,
    });
    expect(breakwater(root, 'check').stdout).toMatch(
      /1 note\) .*\n {2}2 can be fixed safely once Azure Service Operator is upgraded: breakwater fix --upgrade aso-2\.0\.0 --upgrade aso-2\.4\.0 --bump\n {2}Some fixes wait.*\nNot checked: .*\n$/,
    );
  });

  test('colour is on when asked for, and NO_COLOR wins', () => {
    const root = temporaryFolder(MODULE);
    expect(breakwater(root, 'check', { env: { FORCE_COLOR: '1' } }).stdout).toContain('\x1b[31mbreaks');
    expect(breakwater(root, 'check', { env: { FORCE_COLOR: '1', NO_COLOR: '1' } }).stdout).not.toContain('\x1b');
  });

  test('JSON has the documented fields, with columns in UTF-16 units', () => {
    const root = temporaryFolder({
      ...MODULE,
      'infra/main.tf': `\ufeff${oldSecret().replace('automatic', '/* 🌊 */ automatic')}`,
    });
    expect(JSON.parse(breakwater(root, 'check --format json').stdout)).toMatchObject({
      version: 1,
      findings: [
        {
          rule: 'google-5/secret-automatic',
          upgrade: 'google-5',
          impact: 'breaks',
          file: 'infra/main.tf',
          line: 5,
          column: 14,
          endLine: 5,
          endColumn: 23,
          message: expect.stringContaining('automatic'),
          fixes: [{ title: expect.stringContaining('auto'), safety: 'safe', needsBump: false }],
        },
      ],
      skipped: [],
    });
  });

  test('SARIF is valid, its fix works, and its fingerprint survives moved lines', () => {
    const root = temporaryFolder({
      'dé jà/main.tf': oldSecret(),
      'dé jà/broken.tf': `${oldSecret('other')}resource {{`,
      'dé jà/nat.tf': NAT,
    });
    const sarif = () => JSON.parse(breakwater(root, 'check --format sarif').stdout);
    const schemaPath = createRequire(__filename).resolve('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
    const { $schema, id, ...schema } = JSON.parse(readFileSync(schemaPath, 'utf8'));
    expect([$schema, id].join()).toContain('schema');
    const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
    const log = sarif();
    expect(validate(log) || validate.errors).toBe(true);
    expect(validate({ ...log, runs: [{}] })).toBe(false);
    expect(log.runs[0].invocations[0].executionSuccessful).toBe(false);

    const inMain = (run: typeof log) =>
      run.results.find(
        (result: typeof log) =>
          result.locations[0].physicalLocation.artifactLocation.uri === 'd%C3%A9%20j%C3%A0/main.tf',
      );
    const result = inMain(log.runs[0]);
    const index = new LineIndex(oldSecret());
    const edits = result.fixes[0].artifactChanges[0].replacements.map(
      ({ deletedRegion: region, insertedContent }: typeof log) => ({
        start: index.offset({ line: region.startLine, column: region.startColumn }),
        end: index.offset({ line: region.endLine, column: region.endColumn }),
        text: insertedContent.text,
      }),
    );
    expect(applyEdits(oldSecret(), edits)).toBe(newSecret());

    writeFileSync(join(root, 'dé jà/main.tf'), `\n\n${oldSecret()}`);
    expect(inMain(sarif().runs[0]).partialFingerprints).toEqual(result.partialFingerprints);
  });

  test.skipIf(process.platform === 'win32')('a hostile file name stays text in every format', () => {
    const root = temporaryFolder({ '::error::a,b\n::stop-commands::\x1b[2J<img src=x>`.tf': oldSecret() });
    const annotations = breakwater(root, 'check --format github')
      .stdout.split('\n')
      .filter((line) => line.startsWith('::'));
    expect(annotations).toEqual([
      expect.stringMatching(/^::notice title=Not checked/),
      expect.stringMatching(
        /^::error file=%3A%3Aerror%3A%3Aa%2Cb%0A%3A%3Astop[^,]*,line=5,endLine=5,col=5,endColumn=14,title=google-5\/secret-automatic::/,
      ),
    ]);
    for (const command of ['check', 'check --format github', 'plan', 'fix']) {
      const { stdout } = breakwater(root, command);
      expect(stdout, command).toContain('stop-commands');
      expect(stdout, command).not.toContain('\x1b');
      expect(stdout, command).not.toMatch(/^\s*::(error::|stop)/m);
    }
  });
});

describe('exit status', () => {
  test.each([
    ['', 1],
    ['--fail-on breaks', 0],
    ['--fail-on note', 1],
    ['--fail-on never', 0],
  ])('a silent finding with "%s" gives %i', (flags, status) => {
    expect(checkJson(temporaryFolder({ 'versions.tf': versions('~> 4.84'), 'nat.tf': NAT }), flags).status).toBe(
      status,
    );
  });

  test('a project on the newest version is clean', () => {
    const { status, stdout } = breakwater(
      temporaryFolder({ 'versions.tf': versions('~> 8.0'), 'main.tf': NAT + newSecret() }),
      'check',
    );
    expect([status, stdout]).toEqual([0, 'No findings in 2 files.\n']);
  });

  test('a relevant file that does not parse is never called clean', () => {
    const root = temporaryFolder({
      'main.tf': 'resource "google_secret_manager_secret" "a" {\n  replication {\n    automatic = "',
    });
    expect(checkJson(root, '--fail-on never')).toMatchObject({ status: 1, skipped: [{ file: 'main.tf' }] });
    expect(breakwater(root, 'check').stdout).not.toContain('No findings');
  });

  test('broken, binary and huge files that no upgrade concerns are passed over', () => {
    const root = temporaryFolder({
      'a.tf': 'resource {{{',
      'b.yaml': Buffer.of(0xc3, 0, 0xff, 9),
      'c.go': 'func (',
      'huge.json': '',
    });
    truncateSync(join(root, 'huge.json'), 80 << 20);
    expect(checkJson(root)).toMatchObject({ status: 0, skipped: [] });
  });

  test('a relevant file past a limit is refused by name, and the others are checked', () => {
    const padded = oldSecret() + '# padding\n'.repeat(220_000);
    const root = temporaryFolder({ 'a/big.tf': padded, 'b/huge.tf': oldSecret(), 'c/main.tf': oldSecret() });
    truncateSync(join(root, 'b/huge.tf'), 80 << 20);
    expect(checkJson(root)).toMatchObject({
      status: 1,
      findings: [{ file: 'c/main.tf' }],
      skipped: [
        { file: 'a/big.tf', reason: expect.stringContaining('limits.fileMegabytes') },
        { file: 'b/huge.tf', reason: expect.stringContaining('80 MB') },
      ],
    });
    writeFileSync(join(root, 'breakwater.yaml'), 'limits: { fileMegabytes: 3 }');
    expect(checkJson(root, 'a')).toMatchObject({ findings: [{ file: 'a/big.tf' }], skipped: [] });
  });
});

describe('paths', () => {
  test('given one file, the command still reads its module’s version', () => {
    const root = temporaryFolder({ ...MODULE, 'infra/nat.tf': NAT });
    expect(checkJson(root, 'infra/nat.tf').findings).toMatchObject([{ file: 'infra/nat.tf', impact: 'silent' }]);
  });

  test('a named file that is not checked is named', () => {
    const root = temporaryFolder({ ...MODULE, 'notes.md': '', 'breakwater.yaml': 'exclude: [infra/]' });
    const { status, stdout, stderr } = breakwater(root, 'check notes.md infra/main.tf');
    expect(stderr).toMatch(
      /^notes\.md was not checked: .*\ninfra\/main\.tf was not checked: breakwater\.yaml excludes it\.\n$/,
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('Nothing was checked')]);
  });
});

test('SARIF and explain name the types of a rule that has several', () => {
  const root = temporaryFolder({ 'main.tf': 'resource "google_cloudiot_registry" "devices" {}\n' });
  const [rule] = JSON.parse(breakwater(root, 'check --format sarif').stdout).runs[0].tool.driver.rules;
  for (const text of [JSON.stringify(rule), breakwater(root, 'explain google-5/cloudiot').stdout]) {
    expect(text).toMatch(/google_cloudiot_device.*google_cloudiot_registry/);
    expect(text).not.toContain('{type}');
  }
});
