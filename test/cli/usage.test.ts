import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/build/packs';
import { breakwater } from '../support/command';
import { temporaryFolder } from '../support/temporary';
import { MODULE } from './samples';

test.each([
  ['', 'Name a command'],
  ['chekc', 'Did you mean check?'],
  ['check --formt json', 'Did you mean --format?'],
  ['check -x', "unknown option '-x'"],
  ['check --format xml', 'text, json, sarif, github'],
  ['check --format', 'argument missing'],
  ['check --upgrade --format json', 'It needs a value'],
  ['check --upgrade google5', 'Did you mean google-5?'],
  ['check --to google', 'DEPENDENCY=VERSION'],
  ['check --to gogle=5', 'Unknown dependency "gogle"'],
  ['check --to google=99', 'cannot tell what 99 breaks'],
  ['check missing', 'missing: no such file or directory'],
  ['check --since HEAD', 'needs a git repository'],
  ['check --baseline missing.json', 'missing.json: There is no such baseline'],
  ['fix --bump=yes', "unknown option '--bump=yes'"],
  ['fix --bump', 'Choose from: --upgrade google-5.'],
  ['explain', 'missing required argument'],
  ['explain google-5/secret-automatc', 'Did you mean google-5/secret-automatic?'],
  ['rules extra', 'too many arguments'],
  ['derive --id acme-2 --from infra --to infra', "'--out <DIR>' not specified"],
  ['derive --id acme-2 --from infra --to infra --out pack', 'infra holds no '],
  ['derive --id acme-2 --from missing --to infra --out pack', 'missing: It cannot be read'],
])('"breakwater %s" gets one line and status 2', (args, message) => {
  const { status, stdout, stderr } = breakwater(temporaryFolder(MODULE), args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toContain(message);
});

test('--version and --help answer', () => {
  const { version } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
  expect(breakwater(ROOT, '--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  for (const command of ['check', 'fix', 'plan', 'explain', 'rules', 'derive', 'lsp']) {
    expect(breakwater(ROOT, '--help').stdout).toContain(`  ${command} `);
    expect(breakwater(ROOT, `${command} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: breakwater ${command}`),
    });
  }
});

test('rules lists every rule, as text and as JSON', () => {
  const root = temporaryFolder();
  const { upgrades, rules } = JSON.parse(breakwater(root, 'rules --format json').stdout);
  expect(upgrades).toContainEqual(expect.objectContaining({ id: 'google-5', dependency: 'google', stop: true }));
  expect(rules).toContainEqual(
    expect.objectContaining({ id: 'google-5/secret-automatic', upgrade: 'google-5', impact: 'breaks' }),
  );
  const { stdout } = breakwater(root, 'rules');
  expect(rules.filter(({ id }: { id: string }) => !stdout.includes(` ${id} `))).toEqual([]);
});

test('explain takes a rule or an upgrade', () => {
  const root = temporaryFolder();
  expect(breakwater(root, 'explain google-5/secret-automatic').stdout).toMatch(
    /automatic[^]*breaks: [^]*https:\/\/[^]*Fix: /,
  );
  expect(breakwater(root, 'explain controller-runtime-0.20').stdout).toMatch(/What controller-runtime 0\.20 adds\n- /);
});
