import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { loadFixtures } from '../../support/fixtures';
import { fix, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { condaTool } from '../../support/tools';
import { ApiServer } from '../api-server';
import { asoCrds } from '../aso-data';
import { run } from './tools';

const [OLD, NEW] = ['v1alpha1api20200601', 'v1beta20200601'];
const PATIENCE = { timeout: 60_000 };

/** Denies the resource group of its own name. */
const policy = (name: string) => `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: ${name}}
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [resources.azure.com], apiVersions: [${OLD}], operations: [CREATE], resources: [resourcegroups]}
  validations: [expression: "object.metadata.name != '${name}'"]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: ${name}}
spec: {policyName: ${name}, validationActions: [Deny]}
`;

const CHART = {
  'Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 0.1.0\n',
  'templates/found.yaml': `{{- $group := lookup "resources.azure.com/${OLD}" "ResourceGroup" "default" "shop" }}
apiVersion: v1
kind: ConfigMap
metadata: {name: found}
data: {location: {{ $group.spec.location }} }
`,
};

const group = (version: string, name: string) => ({
  apiVersion: `resources.azure.com/${version}`,
  kind: 'ResourceGroup',
  metadata: { name },
  spec: { location: 'uksouth' },
});

const fixed = async (files: Files) =>
  (await fix({ ...files, 'breakwater.yaml': 'versions: { aso: 2.0.0-beta.5 }\n' })).files;

test('an admission policy and a `lookup` stop working with their version, and work on both releases once fixed', async () => {
  const crd = asoCrds('beta.5').find(({ spec }) => spec.names.kind === 'ResourceGroup')!;
  const server = await ApiServer.start([crd]);
  onTestFinished(() => server.stop());
  const apply = (input: string) => server.run('kubectl', ['apply', '--filename', '-'], { input });
  const isDenied = async (version: string, name: string) =>
    /denied request/.test((await server.rejection(group(version, name))) ?? '');
  const helm = join(condaTool('helm', ['kubernetes-helm']), 'bin/helm');
  const render = (files: Files) => server.run(helm, ['template', 'shop', temporaryFolder(files), '--dry-run=server']);

  const fixedChart = await fixed(CHART);
  apply(policy('unfixed'));
  apply((await fixed({ 'policy.yaml': policy('fixed') }))['policy.yaml']!);
  apply(JSON.stringify(group(NEW, 'shop')));
  for (const name of ['unfixed', 'fixed']) {
    for (const version of [OLD, NEW]) await expect.poll(() => isDenied(version, name), PATIENCE).toBe(true);
  }
  expect(render(CHART)).toContain('location: uksouth');
  expect(render(fixedChart)).toBe(render(CHART));

  const versions = crd.spec.versions.filter(({ name }) => !name.includes('alpha'));
  await server.install([{ ...crd, spec: { ...crd.spec, versions } }]);
  const served = async () => (await server.send('GET', '/apis/resources.azure.com')).text;
  await expect.poll(served, PATIENCE).not.toContain('alpha');

  await expect.poll(() => isDenied(NEW, 'unfixed'), PATIENCE).toBe(false);
  expect(await isDenied(NEW, 'fixed')).toBe(true);
  expect(() => render(CHART)).toThrow('error calling lookup');
  expect(render(fixedChart)).toContain('location: uksouth');
});

test.each([
  ['literals', 2],
  ['env-file', 1],
])('Kustomize makes an empty sync period of each finding in %s, and `never` of its fix', (directory, count) => {
  const fixture = loadFixtures('aso-2.8.0').find(({ name }) => name === 'sync-period')!;
  const periods = (files: Files) =>
    run('kubectl', ['kustomize', join(temporaryFolder(files), directory)])
      .split('\n---\n')
      .map((text) => parse(text) as { kind: string; data: Record<string, string> })
      .filter(({ kind }) => kind === 'Secret')
      .map(({ data }) => atob(data.AZURE_SYNC_PERIOD!));
  const before = periods(fixture.input);
  expect(before.filter((period) => period === '')).toHaveLength(count);
  expect(periods({ ...fixture.input, ...fixture.fixed })).toEqual(before.map((period) => period || 'never'));
});
