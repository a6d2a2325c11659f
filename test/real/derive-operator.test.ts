import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { breakwater, checkJson } from '../support/command';
import { temporaryFolder } from '../support/temporary';
import { ApiServer, type Crd } from './api-server';
import { manifestsIn } from './aso-data';

const string = { type: 'string' };
const object = (properties: object) => ({ type: 'object', properties });
const rigging = object({ mast: string, boom: string, sails: { type: 'integer' } });

function crd(spec: object): Crd {
  const version = { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: object({ spec }) } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'hulls.boats.example' },
    spec: {
      group: 'boats.example',
      scope: 'Namespaced',
      names: { kind: 'Hull', plural: 'hulls' },
      versions: [version],
    },
  };
}

const OLD = crd(object({ rig: rigging, flag: string, material: string, port: string }));
const NEW = crd(object({ rigging, material: { ...string, enum: ['Oak', 'Steel'] }, home: object({ port: string }) }));

const SAMPLE = ['rig: { mast: tall }', 'flag: blue', 'material: oak', 'port: Leith', 'material: Steel']
  .map(
    (line, index) => `apiVersion: boats.example/v1\nkind: Hull\nmetadata:\n  name: hull-${index}\nspec:\n  ${line}\n`,
  )
  .join('---\n');

test('a pack derived for another operator finds what the API server rejects, and fixes it', async () => {
  const server = await ApiServer.start([OLD]);
  onTestFinished(() => server.stop());
  const cwd = temporaryFolder({ 'old.yaml': stringify(OLD), 'new.yaml': stringify(NEW), 'hulls.yaml': SAMPLE });
  const accepted = () =>
    Promise.all(
      manifestsIn(readFileSync(join(cwd, 'hulls.yaml'), 'utf8')).map(async (hull) => !(await server.rejection(hull))),
    );
  expect(await accepted()).toEqual([true, true, true, true, true]);
  await server.install([NEW]);
  await vi.waitFor(async () => expect(await accepted()).toEqual([false, false, false, false, true]), 60_000);

  expect(breakwater(cwd, 'derive --id boats-2 --from old.yaml --to new.yaml --out pack').status).toBe(0);
  writeFileSync(join(cwd, 'breakwater.yaml'), 'packs: [pack]\n');
  expect(checkJson(cwd).findings.map(({ line }) => line)).toEqual([6, 13, 20, 27]);
  expect(breakwater(cwd, 'fix --upgrade boats-2 --bump --review').status).toBe(0);
  expect(await accepted()).toEqual([true, true, true, true, true]);
});
