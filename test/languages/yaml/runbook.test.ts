import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import actions from '../../../rules/aso/shared/actions';
import runbook from '../../../rules/aso/shared/runbook';
import { applyEdits } from '../../../server/src/engine/text/edits';
import { memoryProject, relative, REPOSITORY, sourceCatalog, type Files } from '../../support/memory';
import { checked, manifest, OWNER, QUEUE } from './manifests';

const POLICY = 'serviceoperator.azure.com/reconcile-policy';
const server = (name: string) =>
  manifest('dbformariadb/v1beta20180601/Server', '  properties: {serverPropertiesForReplica: {}}\n', name);
const database = (name: string, owner: string) =>
  manifest('dbformariadb/v1beta20180601/Database', `  owner:\n    name: ${owner}\n`, name);

async function sections(files: Files, id = 'aso-2.0.0-beta.4') {
  const project = memoryProject(files);
  const { findings } = await checked(files, { upgrades: [id] });
  const written = runbook({
    project,
    upgrade: sourceCatalog().upgrade(id)!,
    findings,
    paths: project.walk(REPOSITORY),
    display: relative,
  });
  return written.map(({ title, text, steps }) => ({
    title,
    prose: [text, ...steps.map((step) => step.text)].join('\n'),
    blocks: steps.map(({ commands = [] }) => commands.map(({ line }) => line)),
    script: steps.flatMap(({ commands = [] }) => commands.map(({ line }) => line)).join('\n'),
  }));
}

/** Each command that names an object, as its verb and `kind.version/name`. */
const objectCommands = (script: string) =>
  [...script.matchAll(/kubectl (\w+) (\w+(?:\.\w+)?)\.\w+\.azure\.com(\/\w+)/g)].map(
    ([, verb, type, name]) => `${verb} ${type}${name}`,
  );
const deletes = (script: string) => objectCommands(script).filter((command) => command.startsWith('delete'));

const aks = (version: string, name = 'shop') =>
  manifest(`containerservice/${version}/ManagedCluster`, '  windowsProfile: {adminPassword: x}\n', name);
const pool = (version: string) => manifest(`containerservice/${version}/ManagedClustersAgentPool`, OWNER, 'pool');
const FIRST = 'First: objects that the files do not name';

describe('the runbook', () => {
  test('annotates and saves every descendant before it deletes anything, and deletes children first', async () => {
    const role = manifest(
      'authorization/v1beta20200801preview/RoleAssignment',
      '  owner: {group: dbformariadb.azure.com, kind: Database, name: child}\n',
      'role',
    );
    const [migration] = await sections({
      'a/role.yaml': role,
      'b/db.yaml': `${database('child', 'main')}---\n${database('other', 'else')}`,
      'c/main.yaml': server('main'),
    });
    const order = objectCommands(migration!.script).map((command) => command.replace(/ .*\//, ' '));
    const each = (...verbs: string[]) =>
      ['main', 'child', 'role'].flatMap((name) => verbs.map((verb) => `${verb} ${name}`));
    expect(order).toEqual([
      ...each('get', 'patch'),
      ...each('patch'),
      ...each('annotate'),
      ...each('delete').reverse(),
      ...each('annotate'),
    ]);
    expect(migration!.prose).toContain('Flux, Argo CD');
  });

  test('reads and writes each object at the API version of its own manifest', async () => {
    const [migration] = await sections(
      { 'a.yaml': aks('v1api20231001'), 'b.yaml': aks('v1api20210501', 'old'), 'c.yaml': pool('v1api20230201') },
      'aso-2.8.0',
    );
    const expected = [
      ['managedcluster.v1api20231001', 'shop'],
      ['managedcluster.v1api20210501', 'old'],
      ['managedclustersagentpool.v1api20230201', 'pool'],
    ].flatMap(([type, name]) => [
      `get ${type}storage/${name}`,
      ...['patch', 'annotate', 'delete'].map((verb) => `${verb} ${type}/${name}`),
    ]);
    expect(new Set(objectCommands(migration!.script))).toEqual(new Set(expected));
  });

  test.each([
    ['aso-2.2.0', 'v1beta20210501', 'v1beta20210501'],
    ['aso-2.2.0', 'v1alpha1api20210501', 'v1beta20210501'],
    ['aso-2.8.0', 'v1alpha1api20210501', 'v1api20210501'],
    ['aso-2.8.0', 'v1api20230202preview', 'v1api20230202preview'],
  ])('for %s, takes a manifest at %s to be served as %s', async (id, written, served) => {
    const cluster = `${aks(written)}  servicePrincipalProfile: {secret: x}\n`;
    const [migration] = await sections({ 'a.yaml': cluster }, id);
    expect(deletes(migration!.script)).toEqual([`delete managedcluster.${served}/shop`]);
  });

  test.each<[string, Files]>([
    ['is templated', { 'a.yaml': aks('v1api${DATE}') }],
    ['differs between two manifests', { 'a.yaml': aks('v1api20231001'), 'b.yaml': aks('v1api20210501') }],
  ])('deletes nothing whose API version %s', async (_, files) => {
    const written = await sections(files, 'aso-2.8.0');
    expect(written.map(({ title }) => title)).toEqual([FIRST]);
  });

  test('gives no command for an API version that is removed and has no twin', async () => {
    const compute = manifest(
      'machinelearningservices/v1api20210701/WorkspacesCompute',
      '  properties: {databricks: {properties: {databricksAccessToken: x}}}\n',
    );
    const owned = aks('v1api20230202preview', 'owned').replace(
      'spec:\n',
      '$&  owner: {group: machinelearningservices.azure.com, kind: WorkspacesCompute, name: shop}\n',
    );
    expect(await sections({ 'a.yaml': compute, 'b.yaml': owned }, 'aso-2.10.0')).toMatchObject([
      { title: FIRST, prose: expect.stringContaining('owned` in `b.yaml`') },
    ]);
  });

  test('deletes only in the command that checks every saved file, and in no line of it alone', async () => {
    const [migration] = await sections(
      { 'a.yaml': aks('v1api20231001'), 'b.yaml': pool('v1api20231001') },
      'aso-2.8.0',
    );
    const [block = [], ...others] = migration!.blocks.filter((lines) => lines.join().includes('kubectl delete'));
    expect(others).toEqual([]);
    expect(block.slice(0, 2)).toEqual([
      expect.stringMatching(/cmp -s - \S+original\/1-managedcluster-shop.yaml/),
      expect.stringMatching(/cmp -s - \S+original\/2-managedclustersagentpool-pool.yaml/),
    ]);
    expect(block.slice(0, -1).filter((line) => !line.endsWith(' &&'))).toEqual([]);
    const parses = (script: string) => spawnSync('sh', ['-n', '-c', script]).status === 0;
    expect(parses(block.join('\n'))).toBe(true);
    expect(block.filter(parses)).toEqual([]);
  });

  test('repeats no line in a step, since the plan prints equal lines once', async () => {
    const children = ['one', 'two'].map((name) => database(name, 'main'));
    const written = await sections({ 'a.yaml': [server('main'), server('spare'), ...children].join('---\n') });
    for (const lines of written.flatMap(({ blocks }) => blocks)) expect([...new Set(lines)]).toEqual(lines);
  });

  test('numbers the files so that their names sort owners first', async () => {
    const children = Array.from({ length: 10 }, (_, index) => database(`child${index}`, 'main'));
    const [migration] = await sections({ 'a.yaml': [...children, server('main')].join('---\n') });
    expect(migration!.script).toContain('edited/01-server-main.yaml');
    expect(migration!.script).toContain('edited/11-database-child9.yaml');
  });

  test('leaves out a namesake in another namespace', async () => {
    const inNamespace = (text: string, namespace: string) =>
      text.replace('metadata:\n', `$&  namespace: ${namespace}\n`);
    const [migration] = await sections({
      'a.yaml': inNamespace(server('main'), 'one'),
      'b.yaml': inNamespace(database('child', 'main'), 'two'),
    });
    expect(migration!.script).not.toContain('child');
  });

  test('restores the policy from the saved object, whatever the manifest says', async () => {
    const [migration] = await sections({
      'a.yaml': server('main').replace('metadata:\n', `$&  annotations: {${POLICY}: detach-on-delete}\n`),
    });
    expect(migration!.script).not.toContain('detach-on-delete');
    expect(migration!.script).toMatch(/policy=\$\(kubectl patch --local -f \S+original\/1-server-main.yaml/);
  });

  test('quotes names, and keeps them out of file names', async () => {
    const [migration] = await sections({ 'a.yaml': server(`"it's ../a; b"`) });
    expect(migration!.script).toContain(
      `kubectl delete 'server.v1beta20180601.dbformariadb.azure.com/it'\\''s ../a; b'`,
    );
    expect(migration!.script).toContain('> aso-migration-2.0.0-beta.4/original/1-server-it-s-a-b.yaml');
  });

  test('deletes nothing that is deployed with a templated name', async () => {
    const [unnamed, ...others] = await sections({
      'a.yaml': server('{{ .Release.Name }}'),
      'b.yaml': server('main'),
      'c.yaml': database('child', '${SERVER}'),
    });
    expect(unnamed!.prose).toMatch(/Server.*\{\{ \.Release\.Name \}\}` in `a.yaml`\n.*child` in `c.yaml`/);
    expect(others).toEqual([]);
  });

  test('exports each object at the version that the cluster records, under the name that is still served', async () => {
    const [unnamed] = await sections({ 'a.yaml': aks('v1api20231001', '${NAME}') }, 'aso-2.8.0');
    expect(unnamed!.script).toContain('.spec.originalVersion');
    expect(unnamed!.script).toContain(`-e 's|storage/v1beta2|storage/v1api2|'`);
    expect(unnamed!.script).toContain('kubectl get "$kind.${api##*/}.${api%%/*}/$name"');
  });

  test('lists apart what can wait, and offers the export for what only the cluster holds', async () => {
    expect(await sections({ 'a.yaml': manifest(QUEUE, '  location: x\n') })).toMatchObject([
      { title: 'If the cluster differs from the files' },
      { title: 'Objects that can wait', script: '' },
    ]);
  });

  test('does not say that a silent change can wait', async () => {
    const settings = 'apiVersion: v1\nkind: Secret\nmetadata: {name: aso}\nstringData: {AZURE_SYNC_PERIOD: ""}\n';
    const files = { 'a.yaml': settings, 'b.yaml': aks('v1api20231001') };
    expect((await checked(files, { upgrades: ['aso-2.8.0'] })).findings).toHaveLength(2);
    expect((await sections(files, 'aso-2.8.0')).map(({ title }) => title)).not.toContain('Objects that can wait');
  });
});

describe('the runbook of a build', () => {
  const AKS = 'aso-2.8.0';
  const withNamespace = (text: string, namespace: string) =>
    text.replace('metadata:\n', `$&  namespace: ${namespace}\n`);
  const [CLUSTER, POOL] = [aks('v1api20231001'), pool('v1api20231001')];
  const BASE = { 'base/kustomization.yaml': 'resources: [aks.yaml]\n', 'base/aks.yaml': CLUSTER };
  const overlay = (name: string, settings = '', resources = '') => ({
    [`${name}/kustomization.yaml`]: `namespace: ${name}\nresources: [../base${resources}]\n${settings}\n`,
  });

  /** For each section that deletes, its objects as `namespace/name`. The section that starts from the export is `export`. */
  async function deleted(files: Files, id = AKS) {
    return (await sections(files, id)).flatMap(({ title, script }) => {
      const names = [...script.matchAll(/kubectl delete \S+\/(\S+?)(?: --namespace=(\w+))?(?: &&|\))/g)];
      if (title === FIRST) return 'export';
      return names.length > 0 ? names.map(([, name, namespace = '']) => `${namespace}/${name}`).join(' ') : [];
    });
  }

  test('finds a dependent whose namespace the kustomization overrides', async () => {
    const files = {
      'kustomization.yaml': 'namespace: prod\nresources: [aks.yaml, pool.yaml]\n',
      'aks.yaml': withNamespace(CLUSTER, 'prod'),
      'pool.yaml': withNamespace(POOL, 'default'),
    };
    expect(await deleted(files)).toEqual(['prod/pool prod/shop']);
  });

  test('uses the overlay’s namespace, not the base’s', async () => {
    const files = {
      ...BASE,
      'base/aks.yaml': withNamespace(CLUSTER, 'staging'),
      ...overlay('prod', '', ', pool.yaml'),
      'prod/pool.yaml': POOL,
    };
    expect(await deleted(files)).toEqual(['prod/pool prod/shop']);
    expect(JSON.stringify(await sections(files, AKS))).not.toContain('staging');
  });

  test('uses the overlay’s prefix', async () => {
    const files = { ...BASE, 'base/aks.yaml': server('catalogue'), ...overlay('prod', 'namePrefix: prod-') };
    expect(await deleted(files, 'aso-2.0.0-beta.4')).toEqual(['prod/prod-catalogue']);
  });

  test.each([
    ['keeps its old name', '', 'prod/p-shop'],
    [
      'follows by a replacement',
      'replacements: [{source: {kind: ManagedCluster}, targets: [{select: {name: pool}, fieldPaths: [spec.owner.name]}]}]',
      'prod/p-pool prod/p-shop',
    ],
  ])('goes by the final owner, which %s', async (_, settings, expected) => {
    const files = { ...BASE, ...overlay('prod', `namePrefix: p-\n${settings}`, ', pool.yaml'), 'prod/pool.yaml': POOL };
    expect(await deleted(files)).toEqual([expected]);
  });

  test('gives each overlay its own commands and folder', async () => {
    const files = { ...BASE, ...overlay('dev'), ...overlay('prod', '', ', pool.yaml'), 'prod/pool.yaml': POOL };
    expect(await deleted(files)).toEqual(['dev/shop', 'prod/pool prod/shop']);
    expect(await sections(files, AKS)).toMatchObject([
      { title: expect.stringContaining('`dev`'), script: expect.stringContaining('aso-migration-2.8.0-1/') },
      { title: expect.stringContaining('`prod`'), script: expect.stringContaining('aso-migration-2.8.0-2/') },
      { title: 'If the cluster differs from the files' },
    ]);
  });

  test('prints once the commands that two overlays share', async () => {
    const files = {
      ...BASE,
      'one/kustomization.yaml': 'resources: [../base]\n',
      'two/kustomization.yaml': 'resources: [../base]\n',
    };
    expect(await deleted(files)).toEqual(['/shop']);
    expect((await sections(files, AKS))[0]!.prose).toContain('each cluster that gets `one`, `two`');
  });

  test('keeps apart two directories of manifests that have the same object', async () => {
    expect(await deleted({ 'dev/aks.yaml': CLUSTER, 'prod/aks.yaml': CLUSTER, 'prod/pool.yaml': POOL })).toEqual([
      '/shop',
      '/pool /shop',
    ]);
  });

  test.each([
    ['merge patch', 'patches: [{path: patch.yaml}]', CLUSTER],
    [
      'JSON patch',
      'patches: [{path: patch.yaml, target: {kind: ManagedCluster}}]',
      '- {op: add, path: /spec/windowsProfile, value: {adminPassword: x}}\n',
    ],
  ])('migrates only where a %s brings in the old field', async (_, settings, patch) => {
    const clean = CLUSTER.replace(/windowsProfile.*/, 'location: uksouth');
    const files = {
      ...BASE,
      'base/aks.yaml': clean,
      ...overlay('dev'),
      ...overlay('prod', settings),
      'prod/patch.yaml': patch,
    };
    expect(await deleted(files)).toEqual(['prod/shop']);
  });

  test('follows Flux to the objects that its patch breaks, and to their dependents in another build', async () => {
    const flux = (name: string, more = '') =>
      `apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: ${name}}\nspec:\n  path: ./${name}\n  targetNamespace: prod\n${more}`;
    const patch =
      '  patches:\n  - target: {kind: ManagedCluster}\n    patch: |\n      - {op: add, path: /spec/windowsProfile, value: {adminPassword: x}}\n';
    const files = {
      ...BASE,
      'base/aks.yaml': CLUSTER.replace(/windowsProfile.*/, 'location: uksouth'),
      'pools/pool.yaml': POOL,
      'cluster/all.yaml': `${flux('base', patch)}---\n${flux('pools')}`,
    };
    expect(await deleted(files)).toEqual(['prod/pool prod/shop']);
  });

  test('leaves out what a patch deletes', async () => {
    const removal =
      'patches:\n- target: {kind: ManagedCluster}\n  patch: |\n    {$patch: delete, kind: Any, metadata: {name: any}}';
    expect(await deleted({ ...BASE, ...overlay('dev', removal) })).toEqual([]);
  });

  test.each<[string, Files]>([
    ['a plugin', overlay('dev', 'transformers: [plugin.yaml]')],
    ['a remote base, which may hold a dependent', overlay('dev', '', ', "https://example.com/pools"')],
    ['a variable in its prefix', overlay('dev', 'namePrefix: ${STAGE}-')],
    [
      'a dependent with a variable in its name',
      { ...overlay('dev', '', ', pool.yaml'), 'dev/pool.yaml': POOL.replace('name: pool', 'name: ${POOL}') },
    ],
    [
      'an object with a variable as its owner',
      { ...overlay('dev', '', ', pool.yaml'), 'dev/pool.yaml': POOL.replace('name: shop', 'name: ${OWNER}') },
    ],
    [
      'a dependent that another controller creates',
      {
        ...overlay('dev', '', ', pool.yaml'),
        'dev/pool.yaml': `apiVersion: example.com/v1\nkind: Bundle\nmetadata: {name: a}\nspec:\n  resource:\n${POOL.replace(/^(?=.)/gm, '    ')}`,
      },
    ],
    [
      'a dependent in a build that may or may not be for that cluster',
      {
        ...overlay('dev'),
        'pools/kustomization.yaml': 'namespace: dev\nresources: [pool.yaml]\n',
        'pools/pool.yaml': POOL,
      },
    ],
  ])('starts from the export for an overlay with %s, and only for that one', async (_, dev) => {
    expect(await deleted({ ...BASE, ...dev, ...overlay('prod') })).toEqual(['export', 'prod/shop']);
  });

  test.each<[string, Files]>([
    ['a chart, which may go to any namespace', { 'Chart.yaml': 'name: shop\n', 'templates/aks.yaml': CLUSTER }],
    [
      'a dependent that may or may not share its owner’s namespace',
      { 'a.yaml': withNamespace(CLUSTER, 'prod'), 'b.yaml': POOL },
    ],
    [
      'a patch of a remote object',
      { 'kustomization.yaml': 'resources: ["https://example.com/a"]\npatches: [{path: a.yaml}]\n', 'a.yaml': CLUSTER },
    ],
    [
      'a component that no build has',
      { 'kustomization.yaml': 'kind: Component\nresources: [a.yaml]\n', 'a.yaml': CLUSTER },
    ],
  ])('starts from the export for %s', async (_, files) => {
    expect(await deleted(files)).toEqual(['export']);
  });
});

describe('the skip annotation', () => {
  const toggle = (text: string, name = 'a.yaml') => {
    const [offer] = actions(
      memoryProject({ [name]: text }),
      { path: `${REPOSITORY}/${name}`, text },
      text.indexOf('kind'),
    );
    return offer && applyEdits(text, offer.edits);
  };
  const withMetadata = (lines: string) => manifest(QUEUE, OWNER).replace('metadata:\n', `$&${lines}`);

  test.each([
    ['', `  annotations:\n    ${POLICY}: skip\n`],
    ['  annotations:\n    a: b\n', `  annotations:\n    ${POLICY}: skip\n    a: b\n`],
    ['  annotations: {a: b}\n', `  annotations: {${POLICY}: skip, a: b}\n`],
  ])('is added to %j, and removed again', (without, added) => {
    expect(toggle(withMetadata(without))).toBe(withMetadata(added));
    expect(toggle(withMetadata(added))).toBe(withMetadata(without));
  });

  test('is valid JSON in a JSON manifest', () => {
    const object = { apiVersion: 'cache.azure.com/v1beta20201201', kind: 'Redis', metadata: { name: 'a' } };
    expect(JSON.parse(toggle(JSON.stringify(object, null, 2), 'a.json')!).metadata).toEqual({
      name: 'a',
      annotations: { [POLICY]: 'skip' },
    });
  });

  test('is not offered on other objects, or on current ones', () => {
    expect(toggle('# cache.azure.com\napiVersion: v1\nkind: Pod\nmetadata: {name: a}\n')).toBeUndefined();
    expect(toggle(manifest('cache/v1api20201201/Redis', OWNER))).toBeUndefined();
  });
});
