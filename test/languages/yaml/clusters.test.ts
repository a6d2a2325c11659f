import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { clustersOf, isCertain, textAt, type DeployedObject } from '../../../server/src/languages/yaml/api';
import { memoryProject, relative, REPOSITORY, type Files } from '../../support/memory';
import { BASE, BUILDS } from './builds';

function shown({ data }: DeployedObject): string {
  const [namespace, name, owner] = ['metadata.namespace', 'metadata.name', 'spec.owner.name'].map((path) => {
    const text = textAt(data, ...path.split('.'));
    return text === undefined || isCertain(text) ? text : '?';
  });
  return `${namespace ? `${namespace}/` : ''}${name}${owner ? `<${owner}` : ''}`;
}

const allClusters = (files: Files) => {
  const project = memoryProject(files);
  return clustersOf(project, project.walk(REPOSITORY));
};

/** The boats of each cluster that has any, by its directory and destination. */
function boats(files: Files): Record<string, string[]> {
  const entries = allClusters(files).map(({ directory, destination, objects }) => [
    [relative(directory), destination].filter(Boolean).join(' to '),
    objects.filter(({ manifest }) => manifest.group === 'boats.example').map(shown),
  ]);
  return Object.fromEntries(entries.filter(([, objects]) => objects!.length > 0));
}

describe('in a Kustomize build', () => {
  test.each(Object.entries(BUILDS))('%s', (_, [files, expected]) => {
    const [top] = clustersOf(memoryProject(files), [`${REPOSITORY}/top/kustomization.yaml`]);
    expect(top!.objects.map(shown)).toEqual(expected);
  });

  const UNKNOWN = ['?/?<?', '?/?<?'];
  test.each([
    ['a remote base', 'resources: [../base, "https://example.com/a"]', ['hull<?', 'mast<?']],
    ['a missing configuration', 'resources: [../base]\nconfigurations: [gone.yaml]', ['hull<?', 'mast<?']],
    ['a generator', 'resources: [../base]\ngenerators: [a.yaml]', ['hull<?', 'mast<?']],
    ['itself', 'resources: [../base, ../middle]', ['hull<?', 'mast<?']],
    ['a remote component', 'resources: [../base]\ncomponents: ["https://example.com/a"]', UNKNOWN],
    ['a plugin', 'resources: [../base]\ntransformers: [plugin.yaml]', UNKNOWN],
    ['a missing patch', 'resources: [../base]\npatches: [{path: gone.yaml}]', UNKNOWN],
    ['a schema', 'resources: [../base]\nopenapi: {path: a.json}', UNKNOWN],
    ['a syntax error', 'namePrefix: [\nresources:\n- ../base', UNKNOWN],
    ['a template', 'resources: [../base]\n{{- if .prefix }}\nnamePrefix: p-\n{{- end }}', UNKNOWN],
    ['a variable', 'resources: [../base]\nnamespace: ${SPACE}', ['?/hull', '?/mast<hull']],
  ])('that has %s, nothing is guessed', (_, settings, expected) => {
    const files = {
      ...BASE,
      'top/kustomization.yaml': 'resources: [../middle]\n',
      'middle/kustomization.yaml': `${settings}\n`,
      'middle/plugin.yaml': 'apiVersion: example.com/v1\nkind: Renamer\nmetadata: {name: a}\n',
    };
    expect(boats(files)).toEqual({ top: expected });
  });

  test('bases that multiply are cut short', () => {
    const levels = Array.from({ length: 40 }, (_, level) => {
      const below = level === 0 ? 'base' : `level${level - 1}`;
      return [`level${level}/kustomization.yaml`, `resources: [../${below}, ../${below}]\n`];
    });
    const [top] = allClusters({ ...BASE, ...Object.fromEntries(levels) });
    expect(top!.objects[0]).toMatchObject({ amongUnseen: true });
  });
});

test('each overlay is a cluster, and their base is none', () => {
  const overlay = (name: string) => ({ [`${name}/kustomization.yaml`]: `namespace: ${name}\nresources: [../base]\n` });
  expect(boats({ ...BASE, ...overlay('dev'), ...overlay('prod') })).toEqual({
    dev: ['dev/hull', 'dev/mast<hull'],
    prod: ['prod/hull', 'prod/mast<hull'],
  });
});

test('a chart leaves open the namespace, and a key that only some renderings have', () => {
  const hull = BASE['base/hull.yaml']!;
  const files = {
    'chart/Chart.yaml': 'name: boats\n',
    'chart/templates/a.yaml': `{{- if .Values.on }}\n${hull}{{- end }}\n`,
    'chart/templates/b.yaml': hull.replace(
      '  name: hull\n',
      '  namespace: sea\n  {{- if .Values.a }}\n$&  {{- end }}\n',
    ),
  };
  expect(boats(files)).toEqual({ chart: ['?/hull', 'sea/?'] });
});

describe('Flux', () => {
  const source = (name: string) => ({ sourceRef: { kind: 'GitRepository', name } });
  const flux = (name: string, spec: object) =>
    stringify({
      apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
      kind: 'Kustomization',
      metadata: { name, namespace: 'flux-system' },
      spec: { ...source('flux-system'), ...spec },
    });
  const repository = (name: string, url: string) =>
    `apiVersion: source.toolkit.fluxcd.io/v1\nkind: GitRepository\nmetadata: {name: ${name}}\nspec: {url: '${url}'}\n`;
  const bootstrap = (cluster: string, spec = {}): Files => ({
    [`${cluster}/flux-system/kustomization.yaml`]: 'resources: [sync.yaml]\n',
    [`${cluster}/flux-system/sync.yaml`]: [
      repository('flux-system', 'ssh://git@example.com/boats/fleet'),
      flux('flux-system', { path: `./${cluster}`, ...spec }),
    ].join('---\n'),
  });
  const deployed = (spec: object, more: Files = {}) =>
    boats({
      ...BASE,
      ...bootstrap('prod'),
      'prod/boats.yaml': flux('boats', { path: './base', targetNamespace: 'sea', ...spec }),
      ...more,
    });
  const named = (name: string) => ({
    'base/hull.yaml': BASE['base/hull.yaml']!.replace('name: hull', `name: ${name}`),
  });

  test('puts its prefix in the place of the kustomization’s, and its patches after that one’s', () => {
    const rename = (value: string) => ({
      target: { kind: 'Mast' },
      patch: `- {op: replace, path: /spec/owner/name, value: ${value}}`,
    });
    const own = {
      resources: ['hull.yaml', 'mast.yaml'],
      namePrefix: 'own-',
      nameSuffix: '-s',
      patches: [{ ...rename('a'), patch: `${rename('a').patch}\n` }],
    };
    expect(
      deployed({ namePrefix: 'p-', patches: [rename('b')] }, { 'base/kustomization.yaml': stringify(own) }),
    ).toEqual({
      prod: ['sea/p-hull-s', 'sea/p-mast-s<b'],
    });
  });

  test('takes a directory without a kustomization whole', () => {
    const more = {
      'all/a/hull.yaml': BASE['base/hull.yaml']!,
      'all/b/kustomization.yaml': 'resources: [../../base]\nnamePrefix: b-\n',
    };
    expect(deployed({ path: 'all', nameSuffix: '-s' }, more)).toEqual({
      prod: ['sea/hull-s', 'sea/b-hull-s', 'sea/b-mast-s<hull'],
    });
  });

  const fromMap = [{ kind: 'ConfigMap', name: 'settings' }];
  const fromSecret = [{ kind: 'Secret', name: 'settings' }];
  test.each([
    ['${A}-hull', { substitute: { A: 'a' } }, 'a-hull'],
    ['${A}', { substitute: { A: '"01"' } }, '01'],
    ['${B:=b}', { substitute: { A: 'a' } }, 'b'],
    ['${A}', { substituteFrom: fromMap }, 'mapped'],
    ['${A}', { substitute: { A: 'a' }, substituteFrom: fromSecret }, 'a'],
    ['${A}', { substituteFrom: [...fromSecret, ...fromMap] }, 'mapped'],
    ['${A}', { substituteFrom: [...fromMap, ...fromSecret] }, '?'],
    ['${B:=b}', { substituteFrom: fromSecret }, '?'],
    ['${B:=b}', {}, '?'],
    ['${B}', { substitute: { A: 'a' } }, '?'],
    ['$${A}', { substitute: { A: 'a' } }, '?'],
    ['${A^^}', { substitute: { A: 'a' } }, '?'],
    ['${A}\n  labels: {kustomize.toolkit.fluxcd.io/substitute: disabled}', { substitute: { A: 'a' } }, '?'],
  ])('with the name %j and %j, gives %s', (name, postBuild, expected) => {
    const settings =
      'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings, namespace: flux-system}\ndata: {A: mapped}\n';
    const files = {
      'base/hull.yaml': BASE['base/hull.yaml']!.replace('name: hull', () => `name: ${name}`),
      'prod/settings.yaml': settings,
    };
    expect(deployed({ postBuild }, files).prod![0]).toBe(`sea/${expected}`);
  });

  test('is followed as each cluster’s overlay and variables leave it', () => {
    const cluster = (name: string, settings = ''): Files => ({
      ...bootstrap(name, { postBuild: { substitute: { STAGE: name, DIRECTORY: 'base' } } }),
      [`${name}/kustomization.yaml`]: `resources: [flux-system, ../shared/boats.yaml]\n${settings}`,
    });
    const spec = {
      path: './${DIRECTORY}',
      targetNamespace: 'sea',
      postBuild: { substitute: { NAME: '${STAGE}-hull' } },
    };
    const patch =
      'patches:\n- target: {name: boats}\n  patch: |\n    - {op: add, path: /spec/targetNamespace, value: dock}\n';
    expect(
      boats({
        ...BASE,
        ...named('${NAME}'),
        'shared/boats.yaml': flux('boats', spec),
        ...cluster('dev', patch),
        ...cluster('prod'),
      }),
    ).toEqual({
      dev: ['dock/dev-hull', 'dock/mast<hull'],
      prod: ['sea/prod-hull', 'sea/mast<hull'],
    });
  });

  test('keeps apart what it sends to another cluster', () => {
    expect(Object.keys(deployed({ kubeConfig: { secretRef: { name: 'far' } } }))).toEqual(['base to far']);
  });

  test.each([
    [
      'this repository under another name',
      'https://example.com/boats/fleet.git',
      { prod: ['sea/hull', 'sea/mast<hull'] },
    ],
    ['another repository', 'https://example.com/boats/other', { base: ['hull', 'mast<hull'] }],
  ])('with a source that is %s', (_, url, expected) => {
    expect(deployed(source('second'), { 'prod/second.yaml': repository('second', url) })).toEqual(expected);
  });

  test.each([
    ['path is not known', { path: './${WHERE}' }],
    ['source is an artifact', { sourceRef: { kind: 'OCIRepository', name: 'boats' } }],
    ['path is the top of a source that is not here', { path: './', ...source('second') }],
  ])('may rename any build if its %s', (_, spec) => {
    expect(deployed(spec)).toEqual({ base: ['?/?<?', '?/?<?'] });
  });

  test('does not rename an export from the cluster', () => {
    const exported = BASE['base/hull.yaml']!.replace('metadata:\n', '$&  namespace: dock\n  uid: 1-2-3\n');
    expect(deployed({ path: './${WHERE}' }, { 'export/all.yaml': exported }).export).toEqual(['dock/hull']);
  });

  test('gives a chart the namespace of its release', () => {
    const release = stringify({
      apiVersion: 'helm.toolkit.fluxcd.io/v2',
      kind: 'HelmRelease',
      metadata: { name: 'boats', namespace: 'sea' },
      spec: { chart: { spec: { chart: './chart', ...source('flux-system') } } },
    });
    const chart = { 'chart/Chart.yaml': 'name: boats\n', 'chart/templates/a.yaml': BASE['base/hull.yaml']! };
    expect(boats({ ...chart, ...bootstrap('prod'), 'prod/boats.yaml': release })).toEqual({ prod: ['sea/hull'] });
  });
});

describe('Argo CD', () => {
  const spec = (server: string, source: object) => ({
    destination: { server, namespace: 'sea' },
    source: { repoURL: 'https://example.com/fleet', path: 'base', ...source },
  });
  const argo = (kind: string, name: string, own: object) =>
    stringify({ apiVersion: 'argoproj.io/v1alpha1', kind, metadata: { name }, spec: own });

  test('applies its settings, and sends each application to its own destination', () => {
    const applications = [
      argo('Application', 'near', spec('https://kubernetes.default.svc', {})),
      argo('Application', 'far', spec('https://far.example', { kustomize: { namePrefix: 'p-', namespace: 'dock' } })),
    ];
    expect(boats({ ...BASE, 'apps/all.yaml': applications.join('---\n') })).toEqual({
      apps: ['sea/hull', 'sea/mast<hull'],
      'base to https://far.example': ['dock/p-hull', 'dock/p-mast<hull'],
    });
  });

  test('may give any build its namespace, where a template has the path', () => {
    const set = argo('ApplicationSet', 'all', { template: { spec: spec('{{server}}', { path: '{{path}}' }) } });
    expect(boats({ ...BASE, 'apps/all.yaml': set })).toEqual({ base: ['?/hull', '?/mast<hull'] });
  });
});
