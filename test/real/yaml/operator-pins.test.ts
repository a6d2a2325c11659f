import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  deployment,
  helmRelease,
  IMAGE,
  indent,
  NEW_GROUP,
  versionPatch,
  versionsOf,
} from '../../ecosystems/kubernetes/samples';
import { writeFolder } from '../../support/folders';
import { fix, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { manifestsIn } from '../aso-data';
import { run, ToolRefusal } from './tools';

const BUMP = { to: { aso: '2.4.0' }, bump: true };

const operation = (target: string, version: string) =>
  `  - target: { ${target} }\n    patch: |\n      - { op: replace, path: /spec/chart/spec/version, value: ${version} }\n`;

/** Settings of an overlay, over a base with ASO 2.1.0 and another release. */
const OVERLAYS = {
  'no patch': '',
  'a merge patch': `patches:\n  - patch: |\n${indent(versionPatch('2.3.0'), 6)}`,
  'a merge patch with a target': `patches:\n  - target: { name: aso }\n    patch: |\n${indent(versionPatch('2.3.0', 'any'), 6)}`,
  'a patch of the other release': `patches:\n${operation('name: other', '2.3.0')}`,
  'a pattern': `patches:\n${operation('name: "a.*"', '2.3.0')}`,
  'two patches': `patches:\n${operation('name: aso', '2.3.0')}${operation('name: aso', '2.2.0')}`,
  'a prefix': `namePrefix: dev-\npatches:\n${operation('name: aso', '2.3.0')}`,
  'a component': 'components: [../component]\n',
  'a patch after a component': `components: [../component]\npatches:\n${operation('name: aso', '2.3.0')}`,
};

/** The version of each chart and image that Kustomize builds. */
function built(files: Files): Record<string, string> {
  const objects = manifestsIn(run('kubectl', ['kustomize', join(temporaryFolder(files), 'overlay')]));
  const pins = JSON.stringify(objects).matchAll(/"chart":"([\w-]+)","version":"(.*?)"|"image":"(.*?):v(.*?)"/g);
  return Object.fromEntries([...pins].map(([, chart, version, image, tag]) => [chart ?? image, version ?? tag]));
}

async function expectAgreement(files: Files, pin: string): Promise<void> {
  const before = built(files);
  expect(versionsOf(files, 'base/group.yaml')).toEqual({ overlay: before[pin] });
  expect(built((await fix(files, BUMP)).files)).toEqual({ ...before, [pin]: '2.4.0' });
}

test.each(Object.entries(OVERLAYS))('with %s, the pin is the one that Kustomize builds', async (name, settings) => {
  const component = `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches:\n${operation('name: aso', '2.2.0')}`;
  const files = {
    'base/kustomization.yaml': 'resources: [releases.yaml, group.yaml]\n',
    'base/releases.yaml': `${helmRelease('2.1.0')}---\n${helmRelease('2.0.0', 'other', 'other')}`,
    'base/group.yaml': NEW_GROUP,
    'overlay/kustomization.yaml': `resources: [../base]\n${settings}`,
    ...(name.includes('component') && { 'component/kustomization.yaml': component }),
  };
  await expectAgreement(files, 'azure-service-operator');
});

test.each([
  ['`images`', `images: [{ name: ${IMAGE}, newTag: v2.3.0 }]\n`],
  ['a patch', `patches:\n  - patch: |\n${indent(deployment(`${IMAGE}:v2.3.0`), 6)}`],
])('an image that is set by %s is the one that Kustomize builds', async (_, settings) => {
  const files = {
    'base/kustomization.yaml': 'resources: [operator.yaml, group.yaml]\n',
    'base/operator.yaml': deployment(`${IMAGE}:v2.1.0`),
    'base/group.yaml': NEW_GROUP,
    'overlay/kustomization.yaml': `resources: [../base]\n${settings}`,
  };
  await expectAgreement(files, IMAGE);
});

test.each(['v2.3.0', '2.3', '2.3.x', '~2.3.0', '^2.1', '2.*.*', '">=2.2.0, <2.4.0"', '2.1.0 || 2.3.x'])(
  'Helm locks the raised form of %s to the new release, and no longer to the old',
  async (range) => {
    const dependency = `{ name: azure-service-operator, repository: 'file://../operator' }`;
    const chart = `apiVersion: v2\nname: platform\nversion: 0.1.0\ndependencies:\n  - <<: ${dependency}\n    version: ${range}\n`;
    const raised = (await fix({ 'Chart.yaml': chart }, BUMP)).changed['Chart.yaml']!;
    const folder = temporaryFolder({ 'platform/Chart.yaml': raised });
    mkdirSync(join(folder, 'home'));
    const home = Object.fromEntries(
      ['CONFIG', 'CACHE', 'DATA'].map((name) => [`HELM_${name}_HOME`, join(folder, 'home')]),
    );
    const lockedTo = (version: string) => {
      writeFolder(folder, {
        'operator/Chart.yaml': `apiVersion: v2\nname: azure-service-operator\nversion: ${version}\n`,
      });
      run('helm', ['dependency', 'update', '--skip-refresh', join(folder, 'platform')], home);
      return parse(readFileSync(join(folder, 'platform/Chart.lock'), 'utf8')).dependencies[0].version;
    };
    expect(lockedTo('2.4.0')).toBe('2.4.0');
    expect(() => lockedTo('2.3.0')).toThrow(ToolRefusal);
  },
);
