import { expect, test } from 'vitest';
import { check, fix } from '../../support/memory';
import { manifest, withRules } from './manifests';

// A backtracking engine would need years for each of these texts, so a test that ends shows that none was used.

const hull = (host: string) => `apiVersion: example.com/v1\nkind: Hull\nspec:\n  host: ${host}\n`;
const restricting = (pattern: string) =>
  withRules([
    { name: 'host', kind: 'value-restricted', group: 'example.com', path: 'spec.host', pattern, message: 'No.' },
  ]);
const FILES = { 'bad.yaml': hull(`${'payments'.repeat(10)}.eu`), 'good.yaml': hull('payments-eu') };

test("a pack's pattern with nested repetition gives its answer", async () => {
  const { findings, skipped } = await check(FILES, restricting('^([a-z0-9]+-?)+$'));
  expect([findings.map(({ file }) => file), skipped]).toEqual([['bad.yaml'], []]);
});

test('a pattern with lookaround that runs out of time skips the file, and is named', async () => {
  const pattern = '^(?!-)([a-z0-9]+-?)+$';
  const { findings, skipped } = await check({ 'bad.yaml': FILES['bad.yaml'] }, restricting(pattern));
  expect(findings).toEqual([]);
  expect(skipped).toMatchObject([{ file: 'bad.yaml', reason: expect.stringContaining(pattern) }]);
});

test('a Kustomize selector with nested repetition is matched, and follows its object', async () => {
  const group = (version: string) => manifest(`resources/${version}/ResourceGroup`, '  location: uksouth\n');
  const files = {
    'group.yaml': group('v1beta20200601'),
    'long.yaml': group('v1'.repeat(60)),
    'kustomization.yaml':
      'resources: [group.yaml, long.yaml]\npatches:\n  - { path: a.yaml, target: { version: "(v1+|v1)*beta.*" } }\n',
  };
  const { changed, skipped } = await fix(files, { upgrades: ['aso-2.4.0'], bump: true });
  expect(skipped).toEqual([]);
  expect(changed).toEqual({
    'group.yaml': group('v1api20200601'),
    'kustomization.yaml': files['kustomization.yaml'].replace('beta.*', 'beta.*|v1api20200601'),
  });
});
