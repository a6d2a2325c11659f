import { describe, expect, test } from 'vitest';
import actions from '../../../rules/aso-2.0.0-beta.4/actions';
import runbook from '../../../rules/aso-2.0.0-beta.4/runbook';
import { applyEdits } from '../../../server/src/engine/text';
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
    lines: steps.flatMap(({ commands = [] }) => commands.map(({ line }) => line)),
  }));
}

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
    const order = migration!.lines.flatMap(
      (line) =>
        /^kubectl (annotate|patch|delete|apply) .*?\b(main|child|role|other)\b/.exec(line)?.slice(1).join(' ') ?? [],
    );
    const each = (verb: string) => ['main', 'child', 'role'].map((name) => `${verb} ${name}`);
    expect(order).toEqual([
      ...each('annotate'),
      ...each('patch'),
      ...each('delete').reverse(),
      ...each('apply'),
      ...each('annotate'),
    ]);
    expect(migration!.prose).toContain('Flux or Argo CD');
  });

  test('leaves out a namesake in another namespace', async () => {
    const inNamespace = (text: string, namespace: string) =>
      text.replace('metadata:\n', `$&  namespace: ${namespace}\n`);
    const [migration] = await sections({
      'a.yaml': inNamespace(server('main'), 'one'),
      'b.yaml': inNamespace(database('child', 'main'), 'two'),
    });
    expect(migration!.lines.join('\n')).not.toContain('child');
  });

  test.each([
    ['detach-on-delete', [`${POLICY}=detach-on-delete --overwrite`]],
    ['skip', []],
  ])('restores the policy %s', async (policy, restored) => {
    const [migration] = await sections({
      'a.yaml': server('main').replace('metadata:\n', `$&  annotations: {${POLICY}: ${policy}}\n`),
    });
    const annotations = migration!.lines.filter((line) => line.startsWith('kubectl annotate'));
    expect(annotations.slice(1).map((line) => line.slice(line.indexOf(POLICY)))).toEqual(restored);
  });

  test('quotes names, and keeps them out of file names', async () => {
    const [migration] = await sections({ 'a.yaml': server(`"it's ../a; b"`) });
    expect(migration!.lines).toContain(`kubectl delete 'server.dbformariadb.azure.com/it'\\''s ../a; b'`);
    expect(migration!.lines).toContain('kubectl apply -f aso-migration/1-server-it-s-a-b.yaml');
  });

  test('gives no command for a templated name, and warns of it first', async () => {
    const [unnamed, migration] = await sections({
      'a.yaml': server('{{ .Release.Name }}'),
      'b.yaml': server('main'),
      'c.yaml': database('child', '${SERVER}'),
    });
    expect(unnamed!.prose).toMatch(/Server.*\{\{ \.Release\.Name \}\}` in `a.yaml`\n.*child` in `c.yaml`/);
    expect(migration!.lines.join('\n')).not.toContain('Release');
  });

  test('lists apart what can wait', async () => {
    expect(await sections({ 'a.yaml': manifest(QUEUE, '  location: x\n') })).toMatchObject([
      { title: 'Objects that can wait', lines: [] },
    ]);
  });

  test('serves the later releases that need the same steps', async () => {
    const cluster = manifest(
      'containerservice/v1api20210501/ManagedCluster',
      '  servicePrincipalProfile: {secret: x}\n',
    );
    const pool = manifest('containerservice/v1api20210501/ManagedClustersAgentPool', OWNER, 'pool');
    const [migration] = await sections({ 'a.yaml': `${cluster}---\n${pool}` }, 'aso-2.2.0');
    expect(migration!.lines).toContain('kubectl delete managedclustersagentpool.containerservice.azure.com/pool');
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
