import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { breakwater, checkJson, commitAll } from '../support/command';
import { writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { aso, resourceGroup, scaleSet, versions } from './samples';

const BEFORE = { ...aso('2.0.0-beta.3'), 'pool.yaml': scaleSet() };
const BUMP = 'fix --upgrade aso-2.0.0-beta.4 --bump';
const OPENING = /^Rolling this out takes more than the edits:\n/;
const ONE_AT_A_TIME = /one minor release at a time/g;

function committed(files: Record<string, string>): string {
  const root = temporaryFolder(files);
  commitAll(root);
  return root;
}

const run = (root: string, args: string) => breakwater(root, args).stdout;
const deleted = (text: string) => [...text.matchAll(/kubectl delete \S+\/([\w-]+)/g)].map(([, name]) => name);
const runbookIn = (plan: string) => /^### Objects to migrate[^]*?(?=^### )/m.exec(plan)?.[0];

describe('a fix whose object must be created again', () => {
  test('says so first, and the plan that it names has the runbook from before the fix', () => {
    const root = committed(BEFORE);
    const runbook = runbookIn(run(root, 'plan'));
    expect(deleted(runbook!)).toEqual(['workers']);

    const report = run(root, BUMP);
    expect(report).toMatch(OPENING);
    expect(report).toMatch(/Before .*beta\.4: Save and delete.*workers.*\n.*After .*beta\.4: Create those objects/);
    expect(report).toContain('The runbook is in the plan: breakwater plan --since HEAD\n');
    expect(deleted(report)).toEqual([]);
    for (const flags of ['--since HEAD', '', '--upgrade aso-2.0.0-beta.4']) {
      expect(runbookIn(run(root, `plan ${flags}`)), flags).toBe(runbook);
    }

    commitAll(root);
    expect(runbookIn(run(root, 'plan --since HEAD~1'))).toBe(runbook);
    expect(run(root, 'plan --since HEAD')).not.toMatch(/Rollout|kubectl/);
  });

  test.each<[string, () => string]>([
    ['without git', () => temporaryFolder(BEFORE)],
    ['if git ignores the file', () => committed({ ...BEFORE, '.gitignore': 'pool.yaml\n' })],
    ...Object.entries({ 'is new': {}, 'has changed': { 'pool.yaml': scaleSet('old') } }).map(
      ([state, files]): [string, () => string] => [
        `if the file ${state} since the last commit`,
        () => {
          const root = committed({ ...aso('2.0.0-beta.3'), ...files });
          writeFolder(root, BEFORE);
          return root;
        },
      ],
    ),
  ])('prints the runbook %s', (_, folder) => {
    const report = run(folder(), `${BUMP} pool.yaml breakwater.yaml`);
    expect(deleted(report)).toEqual(['workers']);
    expect(report).not.toContain('The runbook is in the plan');
  });

  test('--diff says it too, and names a plan that works on the unchanged files', () => {
    const root = temporaryFolder(BEFORE);
    const { stderr } = breakwater(root, `${BUMP} --diff`);
    const [, args = ''] = /The runbook is in the plan: breakwater (.*)/.exec(stderr) ?? [];
    expect(deleted(run(root, args))).toEqual(['workers']);
  });

  test('a bump says so even if the fix is left for review, and names the release to stop at', () => {
    const cluster = `apiVersion: containerservice.azure.com/v1api20231001
kind: ManagedCluster
metadata: { name: aks, namespace: default }
spec:
  windowsProfile:
    adminPassword: hunter2
`;
    for (const flags of ['', '--review']) {
      const report = run(committed({ ...aso('2.7.0'), 'aks.yaml': cluster }), `fix --to aso=2.9.0 --bump ${flags}`);
      expect(report, flags).toMatch(
        /Before .* 2\.8: Save and delete[^]*Roll out Azure Service Operator 2\.8 on the way/,
      );
    }
  });

  test('check gives the steps in its JSON, until the root is past them', () => {
    const rolloutIn = (root: string) => checkJson(root, '--upgrade aso-2.0.0-beta.4').findings[0];
    const steps = [{ when: 'before' }, { when: 'after' }];
    const root = committed(BEFORE);
    expect(rolloutIn(root)).toMatchObject({ rollout: steps, labels: { Timing: 'migrate immediately' } });
    writeFolder(root, aso('2.0.0-beta.4'));
    expect(rolloutIn(root)).toMatchObject({ rollout: steps });
    commitAll(root);
    expect(rolloutIn(root)).toMatchObject({ rollout: [] });
  });
});

describe('the runbook of plan --since', () => {
  test('is there when the fix is applied and no version is raised', () => {
    const root = committed({ 'pool.yaml': scaleSet() });
    expect(run(root, 'fix --upgrade aso-2.0.0-beta.4')).toContain('breakwater plan --since HEAD');
    expect(deleted(run(root, 'plan --since HEAD'))).toEqual(['workers']);
  });

  test('has an object whose file was also renamed', () => {
    const root = committed(BEFORE);
    run(root, BUMP);
    renameSync(join(root, 'pool.yaml'), join(root, 'workers.yaml'));
    expect(deleted(run(root, 'plan --since HEAD'))).toEqual(['workers']);
  });

  test('names an object that is newer than the ref, which it does not cover', () => {
    const root = committed(BEFORE);
    run(root, BUMP);
    writeFolder(root, { 'new.yaml': scaleSet('new') });
    const plan = run(root, 'plan --since HEAD');
    expect(deleted(plan)).toEqual(['workers']);
    expect(plan).toContain('does not cover `new.yaml:14`');
  });

  test('leaves out a cluster that was past the step already, and one that stays behind', () => {
    const cluster = (name: string, version: string) => ({
      [`${name}/breakwater.yaml`]: aso(version)['breakwater.yaml'],
      [`${name}/pool.yaml`]: scaleSet(name),
    });
    const root = committed({
      ...cluster('dev', '2.0.0-beta.3'),
      ...cluster('prod', '2.0.0-beta.3'),
      ...cluster('test', '2.0.0-beta.4'),
    });
    run(root, `${BUMP} dev`);
    expect(deleted(run(root, 'plan --since HEAD'))).toEqual(['dev']);
    expect(run(root, 'plan test --upgrade aso-2.0.0-beta.4')).not.toMatch(/### Rollout|kubectl/);
    expect(run(root, 'fix test')).toMatch(/^Fixed 1 finding/);
  });

  test('leaves out a cluster that shares the fixed base, and is outside the given paths', () => {
    const overlay = (name: string, version: string) => ({
      [`${name}/breakwater.yaml`]: aso(version)['breakwater.yaml'],
      [`${name}/kustomization.yaml`]: `namespace: ${name}\nresources: [../base]\n`,
    });
    const root = committed({
      'base/kustomization.yaml': 'resources: [pool.yaml]\n',
      'base/pool.yaml': scaleSet(),
      ...overlay('dev', '2.0.0-beta.3'),
      ...overlay('test', '2.0.0-beta.4'),
    });
    expect(run(root, BUMP)).toContain('Fixed 1 finding');
    for (const args of ['plan --since HEAD', 'plan dev --since HEAD']) {
      expect(run(root, args).match(/(?<=kubectl delete \S+ --namespace=)\w+/g), args).toEqual(['dev']);
    }
  });

  test('is not there for a change that only deletes a manifest', () => {
    const root = committed({ ...BEFORE, 'other.yaml': scaleSet('other') });
    rmSync(join(root, 'pool.yaml'));
    expect(run(root, 'plan --since HEAD')).toContain('no upgrade to plan');
  });

  test('is reported as missing if the settings at the ref cannot be read', () => {
    const root = committed({ ...BEFORE, 'breakwater.yaml': 'versions: [\n' });
    writeFolder(root, BEFORE);
    expect(run(root, 'plan')).toMatch(/## Skipped[^]*`breakwater\.yaml`: Its earlier version has a mistake/);
  });
});

describe('other steps', () => {
  test('a change of API version is to be deployed before the operator', () => {
    const root = committed({ ...aso('2.3.0'), 'group.yaml': resourceGroup('v1beta') });
    expect(run(root, 'fix')).toMatch(/^Rolling.*\n {2}Before Azure Service Operator 2\.4: Deploy the fixed files/);
    expect(run(root, 'plan --since HEAD')).toMatch(
      /Before the bump: Deploy the fixed files.*\n {2}- For `group\.yaml:1`/,
    );
  });

  test('the state command of a removed block outlives it', () => {
    const registry = 'resource "google_cloudiot_registry" "devices" {\n  name = "devices"\n}\n';
    const root = committed({ 'versions.tf': versions('4.84.0'), 'main.tf': registry });
    expect(run(root, 'fix --to google=5 --bump --review')).toMatch(/^Rolling.*\n.*out of state/);
    expect(run(root, 'plan --since HEAD')).toContain('terraform state rm google_cloudiot_registry.devices');
  });

  test.each(['fix --bump', 'plan'])(
    '%s says once to take one minor release at a time, if it crosses several',
    (command) => {
      const lines = (to: string) =>
        run(
          temporaryFolder({ ...aso('2.13.0'), 'group.yaml': resourceGroup('v1api') }),
          `${command} --to aso=${to}`,
        ).match(ONE_AT_A_TIME);
      expect(lines('2.19')).toHaveLength(1);
      expect(lines('2.14')).toBeNull();
    },
  );

  test('the plan has the changes to how the operator is installed, each for the bump that crosses it', () => {
    const plan = (from: string, to: string) =>
      run(temporaryFolder({ ...aso(from), 'group.yaml': resourceGroup('v1api') }), `plan --to aso=${to}`);
    expect(plan('2.10.0', '2.19.0')).toMatch(/`Recreate`[^]*Secret is not cached[^]*v1api20231001storage/);
    expect(plan('2.6.0', '2.7.0')).toMatch(/8080 to HTTPS on 8443[^]*kube-rbac-proxy/);
    expect(plan('2.2.0', '2.3.0')).toContain('networkPolicies.enable');
    expect(plan('2.13.0', '2.14.0')).not.toMatch(/Recreate|8443|networkPolicies|asoctl/);
  });

  test('a user’s pack has them on its dependency, on itself and on a rule', () => {
    const step = (when: string, title: string) => `[{ when: ${when}, title: ${title}, text: Do it. }]`;
    const root = committed({
      'breakwater.yaml': "packs: [boats]\nversions: { boats: '1.0.0' }\n",
      'boats/pack.yaml': `format: 2
id: boats-2
dependency: { id: boats, title: Boats, ecosystem: kubernetes, sources: [boats.example], rollout: ${step('with', 'Watch')} }
version: '2.0.0'
rollout: ${step('after', 'Sail')}
rules:
  - { name: keel, title: Keel, kind: renamed, group: boats.example, object: Hull, path: spec.keel, to: fin, safety: safe, message: Renamed., rollout: ${step('before', 'Dock')} }
`,
      'hull.yaml': 'apiVersion: boats.example/v1\nkind: Hull\nmetadata:\n  name: a\nspec:\n  keel: 1\n',
    });
    const inOrder = /With .*: Watch[^]*Before .*: Dock[^]*After .*: Sail/;
    expect(run(root, 'fix --upgrade boats-2 --bump')).toMatch(inOrder);
    expect(run(root, 'plan --since HEAD')).toMatch(inOrder);
  });
});
