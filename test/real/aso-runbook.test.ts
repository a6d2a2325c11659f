import { chmodSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROOT } from '../../scripts/build/packs';
import { shellLine } from '../../server/src/engine/shell-words';
import { temporaryFolder } from '../support/temporary';
import { ApiServer, type Manifest } from './api-server';
import { asoCrds } from './aso-data';

const POLICY = 'serviceoperator.azure.com/reconcile-policy';
const KINDS = ['Server', 'Database', 'DatabaseAccount', 'SqlDatabase', 'SqlDatabaseContainer', 'EventSubscription'];

const manifest = (type: string, kind: string, name: string, spec: string, annotations = '{}') => `
apiVersion: ${type}
kind: ${kind}
metadata: { name: ${name}, namespace: shop, annotations: ${annotations} }
spec: { ${spec} }
`;
const mariadb = 'dbformariadb.azure.com/v1beta20180601';
const cosmos = 'documentdb.azure.com/v1beta20210515';

const MANIFESTS = [
  manifest(
    mariadb,
    'Database',
    'products',
    'owner: { name: catalogue }, tags: { team: a }',
    `{ ${POLICY}: detach-on-delete }`,
  ),
  manifest(
    mariadb,
    'Server',
    'catalogue',
    `owner: { name: shop }, location: westeurope,
    properties: { serverPropertiesForReplica: { createMode: Replica, sourceServerId: primary } }`,
  ),
  manifest(mariadb, 'Database', 'elsewhere', 'owner: { name: another-server }, location: westeurope'),
  manifest(
    cosmos,
    'DatabaseAccount',
    'baskets',
    `owner: { name: shop }, databaseAccountOfferType: Standard,
    locations: [{ locationName: westeurope }], backupPolicy: { continuousModeBackupPolicy: { type: Continuous } }`,
  ),
  manifest(cosmos, 'SqlDatabase', 'open', 'owner: { name: baskets }, resource: { id: open }'),
  manifest(cosmos, 'SqlDatabaseContainer', 'lines', 'owner: { name: open }, resource: { id: lines }'),
  manifest(
    'eventgrid.azure.com/v1beta20200601',
    'EventSubscription',
    'changes',
    `
    owner: { group: documentdb.azure.com, kind: DatabaseAccount, name: baskets },
    destination: { webHookEventSubscriptionDestination:
      { endpointType: WebHook, properties: { endpointUrl: "https://example.com/hook" } } }`,
  ),
].join('---');

const OWNERS = { products: 'catalogue', open: 'baskets', lines: 'open', changes: 'baskets' };

test('the runbook migrates parents and children across a swap of the CRDs, and leaves no annotation', async () => {
  const crdsOf = (release: 'beta.3' | 'beta.4') =>
    asoCrds(release).filter(({ spec }) => KINDS.includes(spec.names.kind));
  const server = await ApiServer.start(crdsOf('beta.3'));
  onTestFinished(() => server.stop());
  server.collectGarbage();

  const launcher = `#!/bin/sh\nexec ${shellLine([process.execPath, join(ROOT, 'dist/breakwater.js')])} "$@"\n`;
  const bin = temporaryFolder({ breakwater: launcher });
  chmodSync(join(bin, 'breakwater'), 0o755);
  server.env.PATH = bin + delimiter + server.env.PATH;
  const cwd = temporaryFolder({ 'deploy/shop.yaml': MANIFESTS, 'breakwater.yaml': 'versions:\n  aso: 2.0.0-beta.3\n' });
  const kubectl = (...words: string[]) => server.run('kubectl', ['--namespace=shop', ...words], { cwd });
  const live = () => {
    const types = crdsOf('beta.3').map(({ metadata }) => metadata.name);
    const { items } = JSON.parse(kubectl('get', types.join(), '-o', 'json')) as { items: Manifest[] };
    return Object.fromEntries(items.map((item) => [item.metadata.name, item]));
  };
  const policies = () =>
    Object.fromEntries(
      Object.entries(live()).map(([name, { metadata }]) => [
        name,
        (metadata.annotations as Record<string, string> | undefined)?.[POLICY],
      ]),
    );

  // The operator gives each child an owner reference, which is what makes deleting a parent dangerous.
  kubectl('apply', '-f', 'deploy');
  const original = live();
  for (const [child, parent] of Object.entries(OWNERS)) {
    const { apiVersion, kind, metadata } = original[parent]!;
    const patch = { metadata: { ownerReferences: [{ apiVersion, kind, name: parent, uid: metadata.uid }] } };
    kubectl('patch', original[child]!.kind, child, '--type=merge', '-p', JSON.stringify(patch));
  }

  const plan = server.run('sh', ['-c', 'breakwater plan --upgrade aso-2.0.0-beta.4 || [ $? = 1 ]'], { cwd });
  const runbook = plan.slice(
    plan.indexOf('Objects to migrate with the upgrade'),
    plan.indexOf('Objects that can wait'),
  );
  expect(plan.slice(plan.indexOf('Objects that can wait'))).toContain('elsewhere');
  let deleted = false;
  for (const step of runbook.split(/^\d+\. /m).slice(1)) {
    if (step.startsWith('Upgrade ASO')) {
      expect(Object.keys(live())).toEqual(['elsewhere']);
      await server.install(crdsOf('beta.4'));
      for (const name of ['products', 'catalogue', 'baskets', 'changes']) {
        const { apiVersion, kind, spec } = original[name]!;
        await vi.waitUntil(() => server.rejection({ apiVersion, kind, metadata: { name: 'probe' }, spec }), 60_000);
      }
    }
    for (const line of /```sh\n([^]*?)```/.exec(step)?.[1]?.trim().split('\n') ?? []) {
      if (line.includes('kubectl delete') && !deleted) {
        deleted = true;
        expect(Object.values(policies()).filter((policy) => policy === 'skip')).toHaveLength(6);
        expect(readdirSync(join(cwd, 'aso-migration'))).toHaveLength(6);
      }
      server.run('sh', ['-c', line], { cwd });
    }
  }

  const migrated = live();
  expect(Object.keys(migrated).sort()).toEqual(Object.keys(original).sort());
  expect(policies()).toEqual({ products: 'detach-on-delete' });
  for (const [name, { metadata }] of Object.entries(migrated)) {
    expect(metadata.uid === original[name]!.metadata.uid, name).toBe(name === 'elsewhere');
    expect(metadata.ownerReferences, name).toBeUndefined();
  }
  expect(migrated.catalogue!.spec).toMatchObject({ properties: { replica: { sourceServerId: 'primary' } } });
  expect(migrated.products!.spec).toEqual({ owner: { name: 'catalogue' } });
  expect(migrated.baskets!.spec).toMatchObject({ backupPolicy: { continuous: { type: 'Continuous' } } });
  expect(migrated.lines!.spec).toEqual(original.lines!.spec);
  const reference = { name: 'changes-endpoint-url', key: 'endpointUrl' };
  expect(migrated.changes!.spec).toMatchObject({ destination: { webHook: { endpointUrl: reference } } });
  expect(atob(kubectl('get', 'secret', reference.name, '-o', 'jsonpath={.data.endpointUrl}'))).toBe(
    'https://example.com/hook',
  );
});
