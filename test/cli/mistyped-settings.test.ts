import { describe, expect, test } from 'vitest';
import { queueService, SECRET, versions } from '../lsp/samples';
import { breakwater, checkJson } from '../support/command';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';

const SERVER = `apiVersion: dbformariadb.azure.com/v1beta20180601
kind: Server
metadata:
  name: db
spec:
  properties:
    serverPropertiesForDefaultCreate:
      createMode: Default
`;

describe('a mistyped pre-release', () => {
  const stating = (version: string) =>
    temporaryFolder({ 'breakwater.yaml': `versions:\n  aso: ${version}\n`, 'server.yaml': SERVER });

  test('is read as the one that it plainly means', () => {
    const { findings } = checkJson(stating('2.0.0-beta.3'));
    expect(findings[0]).toMatchObject({ fixes: [{ needsBump: true }] });
    for (const version of ['2.0.0-beta3', 'v2.0.0-beta-3', '2.0.0-Beta.3', '2.0-b3']) {
      expect(checkJson(stating(version)).findings, version).toEqual(findings);
    }
  });

  test.each(['2.0.0-bta.3', '2.0.0-beta.33', '2.0.0-beta.3-dirty', '2.0.0beta3', '2.0.0-rc.3'])(
    '%s is refused on its line',
    (version) => {
      const { status, stderr } = breakwater(stating(version), 'check');
      expect([status, stderr]).toEqual([2, expect.stringMatching(/yaml:2: .* Did you mean 2\.0\.0-beta\.3\?/)]);
    },
  );

  test.each(['2.0.0-alpha.6', '2.0.0-beta.0', '2.0.0-beta.5+ours', '2.5.0-rc1'])('%s is no mistake', (version) => {
    expect(breakwater(stating(version), 'check').status).not.toBe(2);
  });

  test('after --to raises the version no further than the one that it means', () => {
    const root = temporaryFolder({ 'breakwater.yaml': 'versions:\n  aso: 2.0.0-beta3\n', 'a.yaml': queueService() });
    expect(breakwater(root, 'fix --to aso=2.0.0-bta.4 --bump').stderr).toContain('Did you mean 2.0.0-beta.4?');
    breakwater(root, 'fix --to aso=2.0.0-beta4 --bump');
    expect(readFolder(root)['breakwater.yaml']).toBe('versions:\n  aso: 2.0.0-beta.4\n');
  });
});

describe('settings under another name', () => {
  const MODULE = { 'legacy/main.tf': versions('4.84.0') + SECRET };

  test.each([
    ['breakwater.yml', {}, 'Rename this file.'],
    ['.breakwater.yaml', {}, 'Rename this file.'],
    ['.breakwater.yml', { 'breakwater.yaml': '' }, 'Move these there, and delete this file.'],
  ])('in %s are refused, and nothing is fixed', (name, others, remedy) => {
    const files = { ...MODULE, ...others, [name]: '# Ours.\nexclude:\n  - legacy/\n' };
    const root = temporaryFolder(files);
    const { status, stderr } = breakwater(root, 'fix');
    expect([status, stderr]).toEqual([2, `error: ${name}:2: Settings are read only from breakwater.yaml. ${remedy}\n`]);
    expect(readFolder(root)).toEqual(files);
  });

  test('are not mistaken for a CI job of that name', () => {
    const root = temporaryFolder({
      ...MODULE,
      '.github/workflows/breakwater.yml': 'name: Breakwater\non: push\njobs: {}\n',
      'breakwater.yml': 'stage: test\nscript: [breakwater check]\nrules: []\n',
    });
    expect(checkJson(root)).toMatchObject({ status: 1, skipped: [] });
  });
});
