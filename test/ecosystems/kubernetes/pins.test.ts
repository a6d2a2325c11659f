import { describe, expect, test } from 'vitest';
import { check, fix, type Files } from '../../support/memory';
import {
  application,
  deployment,
  fluxKustomization,
  helmRelease,
  IMAGE,
  indent,
  NEW_GROUP,
  OLD_GROUP,
  releaseUrl,
  versionPatch,
  versionsOf,
} from './samples';

const BUMP = { to: { aso: '2.4.0' }, bump: true };
const DIGEST = `sha256:${'a'.repeat(64)}`;

const chart = (version: string) =>
  `apiVersion: v2\nname: platform\nversion: 0.1.0\ndependencies:\n  - name: azure-service-operator\n    version: ${version}\n`;
const ociRepository = (ref: string) => `apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: { name: aso }
spec:
  url: oci://registry.example/charts/azure-service-operator
  ref: { ${ref} }
`;
const overlay = (settings: string): Files => ({
  'base/kustomization.yaml': 'resources: [aso.yaml, other.yaml]\n',
  'base/aso.yaml': helmRelease('2.1.0'),
  'base/other.yaml': helmRelease('2.2.0', 'other', 'azure-service-operator-extras'),
  'kustomization.yaml': `resources: [base, group.yaml]\n${settings}`,
});
const setVersion = (version: string) =>
  `patch: |\n      - op: replace\n        path: /spec/chart/spec/version\n        value: ${version}\n`;

/** Each gives the files of one root for a version. */
const FORMS: Record<string, (version: string) => Files> = {
  'a HelmRelease': (version) => ({ 'aso.yaml': helmRelease(`"v${version}" # Keep this.`) }),
  'a HelmChart': (version) => ({
    'aso.yaml': `apiVersion: source.toolkit.fluxcd.io/v1\nkind: HelmChart\nmetadata: { name: aso }\nspec: { chart: azure-service-operator, version: '${version}' }\n`,
  }),
  'an OCIRepository': (version) => ({ 'aso.yaml': ociRepository(`tag: ${version}`) }),
  'an Application': (version) => ({
    'aso.yaml': application('aso', `chart: azure-service-operator, targetRevision: v${version}`),
  }),
  'an Application with several sources': (version) => ({
    'aso.yaml': application('aso', '').replace(
      'source: {  }',
      `sources: [{ chart: other, targetRevision: 2.2.0 }, { chart: azure-service-operator, targetRevision: ${version} }]`,
    ),
  }),
  'the list of an ApplicationSet': (version) => ({
    'aso.yaml': `apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: { name: aso }
spec:
  generators:
    - list:
        elements: [{ aso: ${version} }]
  template:
    spec:
      source: { chart: azure-service-operator, targetRevision: '{{ .aso }}' }
`,
  }),
  'a chart’s dependency': (version) => ({ 'Chart.yaml': chart(version) }),
  'the values of a subchart': (version) => ({
    'Chart.yaml': chart(version),
    'values.yaml': `azure-service-operator:\n  image:\n    tag: v${version}\n`,
  }),
  'the values of a HelmRelease': (version) => ({
    'aso.yaml': `${helmRelease(version)}  values:\n    image:\n      repository: mirror.example/azureserviceoperator:v${version}\n`,
  }),
  'a kustomization’s chart': (version) => ({
    'kustomization.yaml': `helmCharts:\n  - name: azure-service-operator\n    version: ${version}\n`,
  }),
  'a Helmfile': (version) => ({
    'helmfile.yaml': `releases:\n  - chart: aso2/azure-service-operator\n    version: ${version}\n`,
  }),
  'a release URL': (version) => ({ 'kustomization.yaml': `resources:\n  - ${releaseUrl(`v${version}`)}\n` }),
  'a Deployment': (version) => ({ 'aso.yaml': deployment(`\${REGISTRY}/azureserviceoperator:v${version}`) }),
  'the `images` over a base': (version) => ({
    'base/aso.yaml': deployment(`${IMAGE}:v2.1.0`),
    'kustomization.yaml': `resources: [base/aso.yaml]\nimages:\n  - name: ${IMAGE}\n    newTag: v${version}\n`,
  }),
  'a merge patch': (version) => ({
    ...overlay('patches: [{ path: patch.yaml }]\n'),
    'patch.yaml': versionPatch(version),
  }),
  'an inline merge patch': (version) => overlay(`patches:\n  - patch: |\n${indent(versionPatch(version), 6)}`),
  'a JSON patch': (version) =>
    overlay(`patches:\n  - target: { kind: HelmRelease, name: aso }\n    ${setVersion(version)}`),
  'a component': (version) => ({
    ...overlay('components: [newer]\n'),
    'newer/kustomization.yaml': `kind: Component\npatches:\n  - target: { name: aso }\n    ${setVersion(version)}`,
  }),
  'the patch of a Flux Kustomization': (version) => ({
    'base/aso.yaml': helmRelease('2.1.0'),
    'flux.yaml': fluxKustomization(
      'aso',
      './base',
      indent(`patches:\n  - target: { name: aso }\n    ${setVersion(version)}`, 2),
    ),
  }),
  'a variable of a Flux Kustomization': (version) => ({
    'base/aso.yaml': helmRelease('${ASO}'),
    'flux.yaml': fluxKustomization('aso', './base', `  postBuild:\n    substitute: { ASO: ${version} }\n`),
  }),
};

describe.each(Object.entries(FORMS))('the pin in %s', (_, form) => {
  const files = { ...form('2.3.0'), 'group.yaml': OLD_GROUP };

  test('is the version of the root', () => {
    expect(versionsOf(files, 'group.yaml')).toEqual({ '.': '2.3.0' });
  });

  test('is raised, and nothing else is', async () => {
    expect((await fix(files, BUMP)).files).toEqual({ ...form('2.4.0'), 'group.yaml': NEW_GROUP });
  });

  test('is never lowered', async () => {
    expect((await fix(form('2.6.0'), BUMP)).changed).toEqual({});
  });
});

test.each<[string, Files]>([
  ['the chart of ASO v1', { 'aso.yaml': helmRelease('1.12.0') }],
  ['the image of ASO v1', { 'aso.yaml': deployment(`${IMAGE}:1.0.59040`) }],
  [
    'a chart with a longer name',
    { 'aso.yaml': helmRelease('2.3.0', 'azure-service-operator', 'azure-service-operator-crds') },
  ],
  ['an image with a longer name', { 'aso.yaml': deployment('registry.example/my-azureserviceoperator:v2.3.0') }],
  ['a comment', { 'kustomization.yaml': `resources: []\n# - ${releaseUrl('v2.3.0')}\n` }],
  [
    'a patch of another release',
    { 'kustomization.yaml': 'patches: [{ path: patch.yaml }]\n', 'patch.yaml': versionPatch('2.3.0') },
  ],
])('%s is no pin', async (_, others) => {
  const files = { ...others, 'group.yaml': OLD_GROUP };
  expect(versionsOf(files, 'group.yaml')).toEqual({ '.': 'unknown' });
  const { changed, bumps } = await fix(files, BUMP);
  expect(Object.keys(changed)).toEqual(['group.yaml']);
  expect(bumps.flatMap(({ notes }) => notes)).toEqual([
    expect.stringContaining('Install Azure Service Operator 2.4.0'),
  ]);
});

describe('Chart.lock', () => {
  const lock = (version: string) => `dependencies:\n- name: azure-service-operator\n  version: ${version}\n`;
  const files = { 'Chart.yaml': chart('^2.1.0'), 'Chart.lock': lock('2.3.0'), 'templates/group.yaml': OLD_GROUP };

  test('picks the release from a range', () => {
    expect(versionsOf(files, 'templates/group.yaml')).toEqual({ '.': '2.3.0' });
  });

  test('says nothing once the range rules it out', () => {
    expect(versionsOf({ ...files, 'Chart.yaml': chart('~2.4.0') }, 'templates/group.yaml')).toEqual({ '.': '2.4.x' });
  });

  test('is left to Helm', async () => {
    const { changed, bumps } = await fix(files, BUMP);
    expect(changed).toEqual({ 'Chart.yaml': chart('^2.4.0'), 'templates/group.yaml': NEW_GROUP });
    expect(bumps.flatMap(({ commands }) => commands)).toEqual([
      { line: 'helm dependency update', directory: '/repository' },
    ]);
  });
});

const CRD =
  'apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec:\n  group: resources.azure.com\n';

test.each<[string, Files]>([
  ['it has a digest', { 'aso.yaml': deployment(`${IMAGE}:v2.3.0@${DIGEST}`) }],
  ['it has a digest', { 'aso.yaml': ociRepository(`tag: 2.3.0, digest: '${DIGEST}'`) }],
  ['this is a copy of the operator’s install manifest', { 'aso.yaml': `${CRD}---\n${deployment(`${IMAGE}:v2.3.0`)}` }],
  ['this is a copy of the operator’s chart', { 'Chart.yaml': 'name: azure-service-operator\nversion: 2.3.0\n' }],
  ['SOPS has encrypted the file', { 'aso.yaml': `${helmRelease('2.3.0')}sops:\n  mac: ENC[AES256_GCM,data:x]\n` }],
  [
    'it is put together from variables',
    {
      'base/aso.yaml': helmRelease('2.${MINOR}.0'),
      'flux.yaml': fluxKustomization('aso', './base', '  postBuild:\n    substitute: { MINOR: "3" }\n'),
    },
  ],
  [
    'the patch that sets it may be meant for another release',
    overlay(`patches:\n  - target: { kind: HelmRelease, name: '\${RELEASE}' }\n    ${setVersion('2.3.0')}`),
  ],
])('no pin of a root is raised if one cannot be, because %s', async (reason, others) => {
  const { changed, heldBumps } = await fix(
    { ...others, 'second.yaml': helmRelease('2.3.0', 'second'), 'group.yaml': NEW_GROUP },
    BUMP,
  );
  expect(changed).toEqual({});
  expect(JSON.stringify(heldBumps.map(({ obstacle }) => obstacle))).toContain(`cannot be raised, because ${reason}`);
});

const conflict = (text: string) =>
  text.replace(/^.*version: .*\n/m, (line) => `<<<<<<< ours\n${line}=======\n${line}>>>>>>> theirs\n`);

describe('a pin that cannot be read', () => {
  test.each<[string, string, Files]>([
    ['a variable', 'aso.yaml', { 'aso.yaml': helmRelease('${VERSION:=2.3.0}') }],
    ['a template', 'aso.yaml', { 'aso.yaml': deployment(`${IMAGE}:{{ .Values.tag }}`) }],
    ['a digest alone', 'aso.yaml', { 'aso.yaml': deployment(`${IMAGE}@${DIGEST}`) }],
    ['a merge conflict', 'aso.yaml', { 'aso.yaml': conflict(helmRelease('2.3.0')) }],
    [
      'a merge conflict in a patch',
      'patch.yaml',
      { ...overlay('patches: [{ path: patch.yaml }]\n'), 'patch.yaml': conflict(versionPatch('2.3.0')) },
    ],
    [
      'a replacement',
      'kustomization.yaml',
      overlay(`replacements:
  - source: { kind: ConfigMap, name: versions, fieldPath: data.aso }
    targets: [{ select: { name: aso }, fieldPaths: [spec.chart.spec.version] }]
`),
    ],
  ])('is not an absent one: %s', async (_, file, others) => {
    const files = { ...others, 'elsewhere/aso.yaml': helmRelease('2.4.0'), 'group.yaml': OLD_GROUP };
    expect(versionsOf(files, 'group.yaml')['.']).toBe(`unreadable: ${file}`);
    expect((await fix(files, BUMP)).changed).toEqual({});
  });

  test('is settled by breakwater.yaml if it is a variable, and is then left to the user', async () => {
    const files = {
      'aso.yaml': helmRelease('${VERSION}'),
      'breakwater.yaml': 'versions: { aso: 2.3.0 }\n',
      'group.yaml': OLD_GROUP,
    };
    expect(versionsOf(files, 'group.yaml')).toEqual({ '.': '2.3.0' });
    const { bumps } = await fix(files, BUMP);
    expect(bumps[0]?.notes).toEqual([expect.stringContaining('Make that Azure Service Operator 2.4.0 yourself')]);
  });
});

test('a breakwater.yaml that disagrees with the pin is reported there', async () => {
  const { findings } = await check({
    'aso.yaml': helmRelease('2.4.0'),
    'breakwater.yaml': 'versions: { aso: 2.3.0 }\n',
  });
  expect(findings.map(({ id, file, line }) => [id, file, line])).toEqual([
    ['breakwater/version-conflict', 'aso.yaml', 9],
  ]);
});

test('the operator’s CRDs are not the user’s objects', async () => {
  expect((await fix({ 'crds.yaml': CRD }, BUMP)).bumps).toEqual([]);
});

test('a user’s pack names what installs its operator', async () => {
  const files = {
    'breakwater.yaml': 'packs: [packs/boats-2]\n',
    'packs/boats-2/pack.yaml': `format: 2
id: boats-2
version: 2.0.0
dependency:
  id: boats
  title: Boats
  ecosystem: kubernetes
  sources: [boats.example]
  installedBy: { charts: [boats], urls: [git.example/boats] }
`,
    'cluster/boats.yaml': helmRelease('1.4.0', 'boats', 'boats'),
    'cluster/kustomization.yaml': 'resources: [boats.yaml, https://git.example/boats//config?ref=v1.4.0]\n',
  };
  expect((await fix(files, { to: { boats: '2' }, bump: true })).changed).toEqual({
    'cluster/boats.yaml': helmRelease('2.0.0', 'boats', 'boats'),
    'cluster/kustomization.yaml': 'resources: [boats.yaml, https://git.example/boats//config?ref=v2.0.0]\n',
  });
});
