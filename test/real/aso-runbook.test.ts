import { spawn } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { shellLine } from '../../server/src/engine/text/shell-words';
import { breakwater, COMMAND, git } from '../support/command';
import { sourceCatalog, type Files } from '../support/memory';
import { temporaryFolder } from '../support/temporary';
import { ApiServer } from './api-server';
import { Cluster, LAST_APPLIED } from './runbook/cluster';
import { manifest, SCENARIOS, type AsoObject, type Scenario } from './runbook/scenarios';

const MIGRATION = 'Objects to migrate with the upgrade';
const RUNBOOKS = sourceCatalog().upgrades.flatMap(({ id, runbook }) => (runbook ? [id] : []));

let server: ApiServer;
beforeAll(async () => {
  server = await ApiServer.start();
});
afterAll(() => server.stop());

/** The numbered steps under a heading of a plan, each with its block of commands as printed. */
function stepsOf(plan: string, title: string): { text: string; block: string }[] {
  const section = plan.split(/^### /m).find((part) => part.startsWith(title)) ?? '';
  const steps = section.split(/^\d+\. /m).slice(1);
  expect(steps, plan).not.toEqual([]);
  return steps.map((step) => ({ text: step, block: /```sh\n([^]*?)```/.exec(step)?.[1] ?? '' }));
}

/** A filled cluster, a repository with the given manifests, and a shell that has `kubectl` and `breakwater`. */
async function setUp(id: string, inFiles = (manifests: AsoObject[]) => manifests, builds: Files = {}) {
  const scenario = SCENARIOS[id];
  if (!scenario) throw new Error(`${id} has a runbook, so it needs an entry in SCENARIOS.`);
  const cluster = new Cluster(server, scenario);
  onTestFinished(() => cluster.clear());
  await cluster.fill();

  const cwd = temporaryFolder({
    'deploy/shop.yaml': inFiles(scenario.manifests)
      .map((object) => stringify(object, { aliasDuplicateObjects: false }))
      .join('---\n'),
    'breakwater.yaml': `versions: { aso: ${scenario.from} }\n`,
    ...builds,
  });
  git(cwd, 'init', '--quiet');
  const bin = temporaryFolder({ breakwater: `#!/bin/sh\nexec ${shellLine([process.execPath, COMMAND])} "$@"\n` });
  chmodSync(join(bin, 'breakwater'), 0o755);
  const env = { ...server.env, PATH: bin + delimiter + server.env.PATH, KUBECACHEDIR: join(bin, 'cache') };

  const run = async (block: string, shell = 'sh') => {
    const child = spawn(shell, ['-c', block], { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const closed = new Promise<number | null>((done, fail) => child.on('close', done).on('error', fail));
    const [status, stdout, stderr] = await cluster.operateDuring(
      Promise.all([closed, text(child.stdout), text(child.stderr)]),
    );
    return { status, stdout, output: stdout + stderr };
  };
  const follow = async (plan: string, shell = 'sh') => {
    for (const { text, block } of stepsOf(plan, MIGRATION)) {
      if (text.startsWith('Upgrade ASO')) await cluster.upgrade();
      const { status, output } = await run(block, shell);
      expect(status, block + output).toBe(0);
      // ASO goes on writing the status of an object that is otherwise left alone.
      if (text.startsWith('Save')) {
        const name = scenario.manifests[0]!.metadata.name;
        await cluster.update(name, (object) => (object.status = { id: name }), '/status');
      }
    }
  };
  const plan = breakwater(cwd, ['plan', '--upgrade', id]).stdout;
  return { scenario, cluster, cwd, plan, run, follow, before: await cluster.read() };
}

/** All that an object says, as opposed to what the API server records about it. */
function contentOf({ apiVersion, metadata, spec }: AsoObject) {
  const { namespace, labels, annotations, ownerReferences, finalizers } = metadata;
  return { apiVersion, namespace, labels, annotations, ownerReferences, finalizers, spec };
}

async function expectNothingLost(cluster: Cluster, before: Record<string, AsoObject>, scenario: Scenario) {
  const after = await cluster.read();
  expect(cluster.destroyed).toEqual([]);
  expect(Object.keys(after).sort()).toEqual(Object.keys(before).sort());
  for (const [name, old] of Object.entries(before)) {
    const changes = scenario.migrated[name];
    // ASO puts back its own finalizer and owner reference.
    const expected = changes && {
      ...contentOf(old),
      annotations: { ...old.metadata.annotations, [LAST_APPLIED]: undefined },
      ownerReferences: old.metadata.ownerReferences?.filter((owner) => !(owner.name in scenario.migrated)),
      finalizers: undefined,
      spec: { ...old.spec, ...changes },
    };
    expect(contentOf(after[name]!), name).toEqual(expected ?? contentOf(old));
    expect(after[name]!.metadata.uid === old.metadata.uid, name).toBe(!changes);
  }
  expect(await cluster.secrets()).toEqual(scenario.secrets);
}

describe.each(RUNBOOKS)('the runbook of %s', (id) => {
  test('loses nothing of the objects that the files name', async () => {
    const { scenario, cluster, cwd, plan, follow, before } = await setUp(id);
    await follow(plan);
    await expectNothingLost(cluster, before, scenario);

    const [folder = ''] = readdirSync(cwd).filter((name) => name.startsWith('aso-migration'));
    expect(statSync(join(cwd, folder)).mode & 0o077).toBe(0);
    expect(git(cwd, 'status', '--short')).not.toContain(folder);
    expect(breakwater(cwd, ['check', '--upgrade', id]).stdout).not.toContain(folder);
  });

  test('loses nothing by way of the export, where templates hide the names', async () => {
    const { scenario, cluster, cwd, plan, run, follow, before } = await setUp(id, (manifests) =>
      manifests.map((object) => ({ ...object, metadata: { ...object.metadata, name: `\${${object.metadata.name}}` } })),
    );
    expect(plan).not.toContain('kubectl delete');
    // By the time that the runbook is followed, the repository may have the bump.
    writeFileSync(join(cwd, 'breakwater.yaml'), `versions: { aso: ${sourceCatalog().upgrade(id)!.version} }\n`);
    const exported = await run(stepsOf(plan, 'First: objects that the files do not name').at(-1)!.block);
    await follow(exported.stdout, 'bash');
    await expectNothingLost(cluster, before, scenario);
  });
});

test('loses nothing where an overlay gives the objects their names, namespaces and owners', async () => {
  const inBase = (manifests: AsoObject[]) =>
    manifests.map((object) => {
      const name = object.metadata.name === 'aks' ? 'draft' : object.metadata.name;
      const spec = { ...object.spec, ...(object.spec.owner?.name === 'aks' && { owner: { name: 'draft' } }) };
      return { ...object, metadata: { ...object.metadata, name, namespace: 'staging' }, spec };
    });
  const set = (name: string, path: string, value: string) => ({
    target: { kind: 'ManagedCluster', name },
    patch: stringify([{ op: 'replace', path, value }]),
  });
  const { scenario, cluster, plan, follow, before } = await setUp('aso-2.8.0', inBase, {
    'deploy/kustomization.yaml': 'resources: [shop.yaml]\nnamespace: shop\nconfigurations: [owners.yaml]\n',
    'deploy/owners.yaml': 'nameReference: [{kind: ManagedCluster, fieldSpecs: [{path: spec/owner/name}]}]\n',
    'prod/kustomization.yaml': stringify({
      resources: ['../deploy'],
      patches: [set('draft', '/metadata/name', 'aks'), set('legacy', '/metadata/namespace', 'office')],
    }),
  });
  await follow(plan);
  await expectNothingLost(cluster, before, scenario);
});

test('the comparison catches commands that name no API version', async () => {
  const { scenario, cluster, plan, follow, before } = await setUp('aso-2.8.0');
  await follow(plan.replaceAll(/\.v1api\d+\.containerservice/g, '.containerservice'));
  await expect(expectNothingLost(cluster, before, scenario)).rejects.toMatchObject({
    expected: expect.objectContaining({ spec: expect.objectContaining({ oidcIssuerProfile: { enabled: true } }) }),
    actual: expect.objectContaining({ spec: expect.not.objectContaining({ oidcIssuerProfile: expect.anything() }) }),
  });
});

describe('for someone who goes on after a failure, no object is changed or deleted', () => {
  type Setting = Awaited<ReturnType<typeof setUp>>;
  interface Mishap {
    inFiles?: (manifests: AsoObject[]) => AsoObject[];
    /** Happens before the step whose text begins so. */
    before?: [step: string, happen: (setting: Setting) => unknown];
    says: string;
  }

  const rewrite = (file: string, change: (text: string) => string): Mishap['before'] => [
    'Check',
    ({ cwd }) => {
      const path = join(cwd, 'aso-migration-2.8.0', file);
      writeFileSync(path, change(readFileSync(path, 'utf8')));
    },
  ];
  const AKS = '1-managedcluster-aks.yaml';
  const newPool = (name: string) =>
    manifest('containerservice/v1api20231001/ManagedClustersAgentPool', name, { owner: { name: 'aks' } });

  test.each<[string, Mishap]>([
    [
      'the save fails for an object that is not in the cluster',
      { inFiles: (manifests) => [...manifests, newPool('planned')], says: 'not found' },
    ],
    [
      'the cluster holds an object at a later version than its manifest',
      {
        inFiles: (manifests) =>
          manifests.map((object) => ({ ...object, apiVersion: 'containerservice.azure.com/v1api20210501' })),
        says: 'The cluster does not hold ManagedCluster/aks at v1api20210501.',
      },
    ],
    [
      'an object owns one that no file names',
      {
        before: ['Check', ({ cluster }) => cluster.add(newPool('stray'))],
        says: 'ManagedClustersAgentPool/stray would be deleted too',
      },
    ],
    [
      'a saved file is empty',
      { before: rewrite('original/3-managedclustersagentpool-pool.yaml', () => ''), says: 'pool is not saved' },
    ],
    [
      'a saved file is cut short',
      {
        before: rewrite(`original/${AKS}`, (saved) => saved.split('  securityProfile:')[0]!),
        says: 'aks is not saved',
      },
    ],
    [
      'an object changes after it was saved',
      {
        before: ['Check', ({ cluster }) => cluster.update('pool', ({ spec }) => (spec.count = 5))],
        says: 'pool is not saved and edited, or has changed since.',
      },
    ],
    [
      'an edited file still has a finding',
      {
        before: rewrite(`edited/${AKS}`, (edited) => edited.replace(/adminPassword:\n.*\n.*/, 'adminPassword: a')),
        says: 'managed-cluster-windows-password',
      },
    ],
  ])('%s', async (_, { inFiles, before, says }) => {
    const setting = await setUp('aso-2.8.0', inFiles);
    const { cluster, plan, run } = setting;
    const state = async () => Object.values(await cluster.read()).map((o) => [o.metadata.uid, contentOf(o)]);
    let [expected, said] = [await state(), ''];
    for (const { text, block } of stepsOf(plan, MIGRATION)) {
      if (before && text.startsWith(before[0])) {
        await before[1](setting);
        expected = await state();
      }
      said += (await run(block)).output;
    }
    expect(said).toContain(says);
    expect(await state()).toEqual(expected);
  });
});

test('saving again after the delete leaves the only copies as they are', async () => {
  const { scenario, cluster, plan, run, before } = await setUp('aso-2.8.0');
  const [, save, edit, remove, , create, restore] = stepsOf(plan, MIGRATION).map(({ block }) => block);
  const statuses = [];
  for (const block of [save, edit, remove, save, edit, remove]) statuses.push((await run(block!)).status);
  await cluster.upgrade();
  for (const block of [create, restore]) statuses.push((await run(block!)).status);
  expect(statuses).toEqual([0, 0, 0, 1, 1, 1, 0, 0]);
  await expectNothingLost(cluster, before, scenario);
});
