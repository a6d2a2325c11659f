import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { breakwater, checkJson } from '../support/command';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { MODULE, oldSecret } from './samples';

describe('breakwater.yaml', () => {
  test.each([
    ['versions:\n  google: [', /^breakwater\.yaml:2: Not valid YAML/],
    ['# ours\nexclud: [a]', /^breakwater\.yaml:2: Unknown key "exclud"\. Did you mean exclude\?/],
    [
      'versions:\n  aso: 2.0.0\n  gogle: 4.84.0',
      /^breakwater\.yaml:3: Unknown dependency "gogle"\. Did you mean google\?/,
    ],
    ['versions:\n  google: "~> 4.0"', /^breakwater\.yaml:2: "~> 4\.0" is not a version such as 1\.2\.3\./],
    [
      'rules:\n  google-5/secret-automatc: off',
      /^breakwater\.yaml:2: Unknown rule .* Did you mean google-5\/secret-automatic\?/,
    ],
    ['rules:\n\n  google-5/secret-automatic: error', /^breakwater\.yaml:3: .*"off"/],
    ['limits:\n  nesting: -1', /^breakwater\.yaml:2: "limits\.nesting"/],
    ['packs:\n  - missing', /^breakwater\.yaml:2: There is no pack\.yaml in "missing"/],
    ['- a list', /^breakwater\.yaml:1: .*expected object/],
  ])('%j is refused with its line, and nothing is fixed', (config, message) => {
    const files = { ...MODULE, 'breakwater.yaml': config };
    const root = temporaryFolder(files);
    const { status, stderr } = breakwater(root, 'fix');
    expect([status, stderr.replace('error: ', '')]).toEqual([2, expect.stringMatching(message)]);
    expect(readFolder(root)).toEqual(files);
  });

  test.each(['', '# nothing yet\n', 'versions:\nexclude:\n'])('%j changes nothing', (config) => {
    expect(checkJson(temporaryFolder({ ...MODULE, 'breakwater.yaml': config })).findings).toHaveLength(1);
  });

  test('with `inherit`, the rules and exclusions of the one above apply too', () => {
    const nested = { ...MODULE, 'infra/breakwater.yaml': 'inherit: true' };
    for (const above of ['rules: { google-5/secret-automatic: off }', 'exclude: [main.tf]']) {
      const root = temporaryFolder({ ...nested, 'breakwater.yaml': above });
      for (const path of ['.', 'infra', 'infra/main.tf']) expect(checkJson(root, path).findings).toEqual([]);
    }
  });

  test('without it, only the nearest one’s do', () => {
    const off = 'rules: { google-5/secret-automatic: off }';
    expect(checkJson(temporaryFolder({ ...MODULE, 'breakwater.yaml': off }), 'infra').findings).toEqual([]);
    expect(
      checkJson(temporaryFolder({ ...MODULE, 'breakwater.yaml': off, 'infra/breakwater.yaml': '' })).findings,
    ).toHaveLength(1);
  });
});

describe('a user’s own pack', () => {
  const HEAD = `format: 1
id: boats-2
dependency: { id: boats, title: Boats, ecosystem: kubernetes, sources: [boats.example] }
version: '2.0.0'
guide: { title: Boats 2, file: guide.md }
rules:
`;
  const RULE = `  - name: hull-keel
    kind: renamed
    group: boats.example
    object: Hull
    path: spec.keel
    to: fin
    safety: safe
    message: '\`keel\` is now \`fin\`.'
    guide: { heading: Keels }
`;
  const hull = (key: string) =>
    `apiVersion: boats.example/v1\nkind: Hull\nmetadata:\n  name: a\nspec:\n  ${key}: deep\n`;
  const workspace = (pack: string, more = {}) =>
    temporaryFolder({
      'breakwater.yaml': 'packs: [packs/boats]',
      'packs/boats/pack.yaml': pack,
      'hull.yaml': hull('keel'),
      ...more,
    });

  test('finds, explains and fixes', () => {
    const root = workspace(HEAD + RULE, { 'packs/boats/guide.md': '# Keels\n\nThey are called fins.\n' });
    expect(checkJson(root, '--upgrade boats-2').findings).toMatchObject([
      { rule: 'boats-2/hull-keel', file: 'hull.yaml', line: 6 },
    ]);
    expect(breakwater(root, 'explain boats-2/hull-keel').stdout).toContain('> They are called fins.');
    expect(breakwater(root, 'fix --upgrade boats-2').status).toBe(0);
    expect(readFolder(root)['hull.yaml']).toBe(hull('fin'));
  });

  test('takes the place of a built-in one with its id, and the output says so', () => {
    const root = workspace(HEAD.replace('boats-2', 'google-5') + RULE, { 'main.tf': oldSecret() });
    const { status, stdout, stderr } = breakwater(root, 'check --upgrade google-5 --format json');
    expect([status, stderr]).toEqual([1, 'The pack in packs/boats is used in place of the built-in google-5.\n']);
    expect(JSON.parse(stdout).findings).toMatchObject([{ rule: 'google-5/hull-keel' }]);
  });

  test('cannot share its id with another of the user’s', () => {
    const root = workspace(HEAD + RULE, {
      'breakwater.yaml': 'packs: [packs/boats, copy]',
      'copy/pack.yaml': HEAD + RULE,
    });
    expect(breakwater(root, 'check').stderr).toContain('Another pack already has the id boats-2');
  });

  test.skipIf(process.platform === 'win32')('cannot quote a file from outside its folder', () => {
    const root = workspace(HEAD + RULE, { 'private.md': '# Keels\n\nPrivate.\n' });
    symlinkSync('../../private.md', join(root, 'packs/boats/guide.md'));
    expect(breakwater(root, 'explain boats-2/hull-keel').stdout).toContain('The quote is missing');
  });

  test.each([
    ['a newer format', HEAD.replace('format: 1', 'format: 3') + RULE, /pack\.yaml:1: .*reads pack formats 1 and 2/],
    [
      'an unknown kind',
      HEAD + RULE.replace('renamed', 'renamd'),
      /pack\.yaml:8: Unknown kind "renamd"\. Did you mean renamed\?/,
    ],
    [
      'a misspelt field',
      HEAD + RULE.replace('path:', 'paht:'),
      /pack\.yaml:11: Unknown key "paht"\. Did you mean path\?/,
    ],
    ['a missing field', HEAD + RULE.replace(/.*message.*\n/, ''), /pack\.yaml:7: "message" is missing/],
    ['a name used twice', HEAD + RULE + RULE, /pack\.yaml:16: The pack already has a rule named hull-keel/],
    [
      'a fault in a row',
      `${HEAD + RULE}    rows:\n      - { name: a }\n      - { name: b, impact: loud }\n`,
      /pack\.yaml:18: "impact"/,
    ],
    ['code', `${HEAD}  - { name: a, kind: ./a.ts, message: A. }`, /pack\.yaml:7: .*packs are data only/],
    [
      'a Go pattern that does not parse',
      `${HEAD}  - name: a\n    language: go\n    kind: usage-changed\n    message: A.\n    keys: [Sail]\n    cases:\n      - match: $a.Sail()\n      - match: $a.Sail(]\n`,
      /pack\.yaml:14: .*The pattern `\$a\.Sail\(\]` is not a Go expression/,
    ],
    ['a runbook', `runbook: ./a.ts\n${HEAD}${RULE}`, /pack\.yaml:1: .*data only/],
    ['a guide elsewhere', HEAD.replace('guide.md', '../guide.md') + RULE, /pack\.yaml:5: .*own folder/],
  ])('with %s is refused with file and line', (_, pack, message) => {
    expect(breakwater(workspace(pack, { 'main.go': 'package main\n' }), 'check')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});
