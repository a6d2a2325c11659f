import { describe, expect, test } from 'vitest';
import { breakwater } from '../../support/command';
import { check, fix, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { manifest, withRules } from './manifests';

const OLD = 'resources.azure.com/v1beta20200601';
const ACCOUNT = `apiVersion: v1
kind: ServiceAccount
metadata: {name: azureserviceoperator-default, labels: {azure.workload.identity/use: 'true'}}
`;
const on = (aso: string, files: Files): Files => ({ 'breakwater.yaml': `versions: { aso: ${aso} }\n`, ...files });
const group = manifest('resources/v1beta20200601/ResourceGroup', '  location: uksouth\n');

function admission({
  kind = 'ValidatingAdmissionPolicy',
  key = 'resourceRules',
  more = '',
  rule = '',
  test = 'false',
} = {}) {
  return `apiVersion: admissionregistration.k8s.io/v1
kind: ${kind}
metadata: {name: keep}
spec:
  matchConstraints:
    ${key}:
      - ${rule || '{apiGroups: [resources.azure.com], apiVersions: [v1beta20200601], resources: [resourcegroups]}'}
    ${more}
  validations: [expression: "${test}"]
`;
}

const kyverno = (...kinds: string[]) =>
  `apiVersion: kyverno.io/v1\nkind: ClusterPolicy\nmetadata: {name: keep}\nspec:\n  rules:\n  - match:\n      resources:\n        kinds: [${kinds.join(', ')}]\n`;

async function firstFixes(files: Files) {
  const { findings } = await check(on('2.3.0', files));
  return findings.map(
    ({ file, fixes: [first], noFix }) => `${file}: ${first ? `${first.applicability}: ${first.title}` : noFix}`,
  );
}

describe('a policy', () => {
  test.each([
    ['by default', {}, 'safe: Add `v1api20200601`'],
    [
      'that matches exactly',
      { more: 'matchPolicy: Exact' },
      'review: Add `v1api20200601`, but the policy then applies to that version too',
    ],
    [
      'that exempts exactly',
      { key: 'excludeResourceRules', more: 'matchPolicy: Exact' },
      'review: Add `v1api20200601`, but requests in that version are then exempt too',
    ],
    [
      'that reads the version',
      { test: "request.kind.version == 'v1'" },
      'review: Add `v1api20200601`, but the policy then gets objects in that version, and must be able to read them',
    ],
    [
      'for every kind',
      { rule: "{apiGroups: [resources.azure.com], apiVersions: [v1beta20200601], resources: ['*']}" },
      'review: Add `v1api20200601`, but the policy then applies to that version too',
    ],
    [
      'that mutates',
      { kind: 'MutatingAdmissionPolicy' },
      'review: Add `v1api20200601`, but the policy then gets objects in that version, and must be able to read them',
    ],
  ])('%s gains the new version beside the old', async (_, options, expected) => {
    expect(await firstFixes({ 'a.yaml': admission(options) })).toEqual([`a.yaml: ${expected}`]);
  });

  test('keeps the old version until the operator drops it', async () => {
    const files = on('2.3.0', { 'a.yaml': kyverno(`${OLD}/ResourceGroup`) });
    expect((await fix(files, { review: true })).changed).toEqual({});
    const { changed } = await fix(files, { review: true, bump: true, to: { aso: '2.4.0' } });
    expect(changed['a.yaml']).toBe(kyverno('resources.azure.com/v1api20200601/ResourceGroup'));
  });

  test.each([
    ['Kyverno', kyverno(`${OLD}/ResourceGroup`), 8],
    ['an exact match', admission({ more: 'matchPolicy: Exact' }), 7],
  ])('of %s keeps the objects that it guards from being moved without review', async (_, policy, line) => {
    const files = { 'group.yaml': group, 'policies/keep.yaml': policy };
    expect(await firstFixes(files)).toContain(
      `group.yaml: review: Change to \`v1api20200601\`, but the policy at \`policies/keep.yaml:${line}\` may then no longer match it`,
    );
    expect((await fix(on('2.3.0', files))).changed).toEqual({});
  });

  test.each([
    ['the API server converts requests for', admission()],
    ['is about another kind', kyverno(`${OLD}/Deployment`)],
    ['names both versions', kyverno(`${OLD}/ResourceGroup`, 'resources.azure.com/v1api20200601/ResourceGroup')],
  ])('that %s lets the objects move', async (_, policy) => {
    expect(await firstFixes({ 'group.yaml': group, 'keep.yaml': policy })).toContain(
      'group.yaml: safe: Change to `v1api20200601`',
    );
  });

  test('with two old versions gets both new ones from either fix', async () => {
    const rule = '{apiGroups: [resources.azure.com, web.azure.com], apiVersions: [v1beta20200601, v1beta20220301]}';
    const { findings } = await check(on('2.3.0', { 'a.yaml': admission({ rule }) }));
    const both = ['v1api20200601, ', 'v1api20220301, '];
    expect(findings.map(({ fixes }) => fixes[0]!.edits.map(({ text }) => text))).toEqual([both, both]);
  });

  test('is not excused by a version that an earlier release removed', async () => {
    const rule = '{apiGroups: [resources.azure.com], apiVersions: [v1alpha1api20200601, v1beta20200601]}';
    const { findings } = await check(on('2.13.0', { 'a.yaml': admission({ rule }) }));
    expect(findings.map(({ text }) => text)).toEqual(['v1beta20200601']);
  });

  test('is not excused by an exemption that names the new version', async () => {
    const more = 'excludeResourceRules: [{apiGroups: [resources.azure.com], apiVersions: [v1api20200601]}]';
    expect(await firstFixes({ 'a.yaml': admission({ more }) })).toHaveLength(1);
  });

  test('for a group that is gone has nothing left to guard', async () => {
    const { findings } = await check(
      on('2.22.0', { 'a.yaml': kyverno('dbformariadb.azure.com/v1api20180601/Server') }),
    );
    expect(findings).toEqual([]);
  });
});

describe('a chart’s value', () => {
  const chart = (files: Files = {}): Files => ({
    'shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 0.1.0\n',
    'shop/values.yaml': `aso:\n  api: ${OLD}\n`,
    'shop/templates/group.yaml': 'apiVersion: {{ .Values.aso.api }}\nkind: ResourceGroup\n',
    ...files,
  });

  test('is safe to change if it is only ever an `apiVersion`', async () => {
    expect(await firstFixes(chart())).toEqual(['shop/values.yaml: safe: Change to `v1api20200601`']);
  });

  test.each([
    ['nothing reads it', { 'shop/templates/group.yaml': '' }],
    ['a template prints it', { 'shop/templates/notes.yaml': 'api: {{ .Values.aso.api }}\n' }],
    ['a template reads the map around it', { 'shop/templates/_all.txt': '{{ toYaml .Values.aso }}\n' }],
    ['a schema names it', { 'shop/values.schema.json': `{"enum": ["${OLD}"]}` }],
    ['a library may read it', { 'shop/Chart.yaml': 'apiVersion: v2\nname: shop\ndependencies: [name: lib]\n' }],
    ['Kustomize builds the chart', { 'kustomization.yaml': 'helmGlobals: {chartHome: .}\nhelmCharts: [name: shop]\n' }],
  ])('needs review if %s', async (_, files) => {
    expect(await firstFixes(chart(files))).toEqual([
      'shop/values.yaml: review: Change to `v1api20200601`, but what reads this value may rely on the old version',
    ]);
  });

  test('that holds the version alone is named by the finding on its template', async () => {
    const files = {
      'shop/values.yaml': 'name: shop\nversion: v1beta20200601\n',
      'shop/templates/group.yaml': 'apiVersion: resources.azure.com/{{ .Values.version }}\nkind: ResourceGroup\n',
    };
    expect(await firstFixes(chart(files))).toEqual([
      'shop/templates/group.yaml: Change it at `shop/values.yaml:2`, and wherever that value is overridden.',
    ]);
  });
});

describe('a `lookup`', () => {
  const lookup = `{{ lookup "${OLD}" "ResourceGroup" "" "shop" }}`;

  test('changes together with the guard around it', async () => {
    const template = `{{ if .Capabilities.APIVersions.Has "${OLD}" }}\nfound: ${lookup}\n{{ end }}\n`;
    const { changed, applied } = await fix(on('2.3.0', { 'a.yaml': template }));
    expect(changed).toEqual({ 'a.yaml': template.replaceAll('v1beta', 'v1api') });
    expect(applied.map(({ fix }) => fix.edits.length)).toEqual([2, 2]);
  });

  test('is not reported as the fallback for a cluster without the new version', async () => {
    const template = `{{ if not (.Capabilities.APIVersions.Has "resources.azure.com/v1api20200601") }}\nfound: ${lookup}\n{{ end }}\n`;
    expect(await firstFixes({ 'a.yaml': template })).toEqual([]);
  });
});

describe('under a rule about one kind', () => {
  const gone = { kind: 'api-version-removed', group: 'example.com', versions: 'v1beta1', to: 'v1', message: 'Gone.' };
  const rules = withRules([
    { ...gone, name: 'registry', object: 'Registry' },
    { ...gone, name: 'box', object: 'Box' },
  ]);
  const policy = (resources: string) =>
    admission({ rule: `{apiGroups: [example.com], apiVersions: [v1beta1], resources: [${resources}]}` });
  const chart = (kind: string) => ({
    'Chart.yaml': 'name: shop\n',
    'values.yaml': 'api: example.com/v1beta1\n',
    'templates/a.yaml': `apiVersion: {{ .Values.api }}\nkind: ${kind}\n`,
  });

  test.each<[Files, string[]]>([
    [{ 'a.yaml': policy('registries/status') }, ['registry']],
    [{ 'a.yaml': policy("'*'") }, ['box', 'registry']],
    [{ 'a.yaml': policy('gadgets') }, []],
    [{ 'a.yaml': kyverno('example.com/v1beta1/Box', 'example.com/v1beta1/Gadget') }, ['box']],
    [{ 'a.yaml': 'a: {{ lookup "example.com/v1beta1" "Box" "" "" }}\n' }, ['box']],
    [{ 'a.yaml': 'a: /apis/example.com/v1beta1/namespaces/shop/boxes/big\n' }, ['box']],
    [{ 'a.yaml': 'a: \'{"apiVersion": "example.com/v1beta1", "kind": "Box"}\'\n' }, ['box']],
    [{ 'a.yaml': 'a: example.com/v1beta1\n' }, []],
    [chart('Box'), ['box']],
    [chart('Gadget'), []],
  ])('%j has the findings %j', async (files, names) => {
    const { findings } = await check(files, rules);
    expect(findings.map(({ id }) => id.replace('widgets-2/', '')).sort()).toEqual(names);
  });

  test('a list that two rules are about gains the version once', async () => {
    const { changed, held } = await fix({ 'a.yaml': policy('boxes, registries') }, { ...rules, bump: true });
    expect(held).toEqual([]);
    expect(changed['a.yaml']).toContain('apiVersions: [v1, v1beta1]');
  });
});

test.each([
  ['a policy', admission(), true],
  ['a value', `api: ${OLD}\n`, true],
  ['the operator’s Secret', 'kind: Secret\nmetadata: {name: aso-controller-settings}\n', true],
  ['a role', 'rules:\n- apiGroups: [resources.azure.com]\n  verbs: [get]\n', false],
  ['a web address', 'url: https://shop.openai.azure.com/v1/chat\n', false],
])('whether a root with only %s is bumped', async (_, text, isBumped) => {
  const { files } = await fix(on('2.3.0', { 'a.yaml': text }), { to: { aso: '2.4.0' }, bump: true });
  expect(files['breakwater.yaml']!.includes('2.4.0')).toBe(isBumped);
});

test('Redis Enterprise is offered a version that can be deployed before the upgrade', async () => {
  const { findings } = await check(on('2.20.0', { 'a.yaml': manifest('cache/v1api20230701/RedisEnterprise', '') }));
  expect(findings[0]!.fixes).toMatchObject([
    { edits: [{ text: 'v1api20250401' }], needsBump: false, deployFirst: true },
    { edits: [{ text: 'v20250401' }], needsBump: true },
  ]);
});

describe('the operator’s Secret', () => {
  const files = on('2.8.0', {
    'flow/kustomization.yaml': 'secretGenerator:\n- {name: a, literals: [AZURE_SYNC_PERIOD=, KEY=hunter1]}\n',
    'env/kustomization.yaml': 'secretGenerator:\n- name: aso-controller-settings\n  env: a.env\n',
    'env/a.env': 'KEY=hunter2\nAZURE_SYNC_PERIOD=\nOTHER=hunter3\n',
    'file/kustomization.yaml': 'secretGenerator:\n- name: a\n  files: [AZURE_SYNC_PERIOD=period.txt]\n',
    'file/period.txt': '',
    'data.yaml': 'apiVersion: v1\nkind: Secret\ndata: {AZURE_SYNC_PERIOD: "", KEY: hunter4}\n',
  });

  test.each(['check', 'check --format json', 'check --format sarif', 'plan'])(
    'is found in each form, and `%s` shows none of its values',
    (command) => {
      const { stdout, stderr } = breakwater(temporaryFolder(files), `${command} --upgrade aso-2.8.0`);
      for (const name of [
        'flow/kustomization.yaml',
        'env/kustomization.yaml',
        'file/kustomization.yaml',
        'data.yaml',
      ]) {
        expect(stdout + stderr).toContain(name);
      }
      expect(stdout + stderr).not.toContain('hunter');
    },
  );
});

test.each([
  ['no labelled service account', {}],
  [
    'the setting in a patch',
    { 'account.yaml': ACCOUNT, 'patch.yaml': 'stringData: {USE_WORKLOAD_IDENTITY_AUTH: "true"}\n' },
  ],
])('a repository with %s is not told to turn workload identity on', async (_, files) => {
  const secret =
    'apiVersion: v1\nkind: Secret\nmetadata: {name: aso-controller-settings}\ndata: {AZURE_CLIENT_ID: eA==}\n';
  const count = async (more: Files) =>
    (await check(on('2.0.0-beta.3', { 'secret.yaml': secret, ...more }))).findings.length;
  expect([await count({ 'account.yaml': ACCOUNT }), await count(files)]).toEqual([1, 0]);
});
