import { expect, test } from 'vitest';
import { fixFiles } from '../../../server/src/engine/fix/fix-loop';
import { bulkChoice } from '../../../server/src/engine/fix/request';
import type { Snapshot } from '../../../server/src/engine/queries/snapshot';
import { childOf, directoryOf, isWithin, relativePath } from '../../../server/src/engine/text/paths';
import { sourceHost, type Files } from '../../support/memory';
import { manifest, OWNER, QUEUE } from './manifests';

const LOCK = '- op: add\n  path: /spec/lockDuration\n  value: PT1M\n';
const LOCATION = '- op: add\n  path: /spec/location\n  value: x\n';
const FILES = {
  'base/kustomization.yaml': 'resources: [queue.yaml]\n',
  'base/queue.yaml': manifest(QUEUE, `  location: x\n${OWNER}`),
  'kustomization.yaml': 'resources: [prod]\npatches:\n  - { path: top.yaml, target: { name: shop } }\n',
  'prod/kustomization.yaml': 'resources: [../base]\npatches:\n  - { path: ./patch.yaml, target: { name: shop } }\n',
  'prod/patch.yaml': LOCATION + LOCK,
  'top.yaml': LOCATION + LOCK,
};

async function fixAt(root: string, files: Files) {
  const texts = new Map(Object.entries(files).map(([name, text]) => [childOf(root, name), text]));
  const paths = [...texts.keys()];
  const snapshot: Snapshot = {
    read: (path) => texts.get(path),
    list: (directory) => paths.filter((path) => directoryOf(path) === directory),
    walk: (directory) => paths.filter((path) => isWithin(path, directory)),
    isIgnored: () => false,
    repositoryOf: () => root,
  };
  const request = { snapshot, paths, host: sourceHost(), selection: { upgrades: ['aso-2.0.0-beta.4'] } };
  return fixFiles({ ...request, choose: bulkChoice(false), mayWrite: () => true });
}

const ROOTS = ['/repository', 'C:/repository', 'C:/', '//wsl.localhost/Ubuntu/repository', '//host/share/'];

test.each(ROOTS)('in %s, patch files change with their object', async (root) => {
  const { files } = await fixAt(root, FILES);
  expect(Object.fromEntries(files.map(({ path, after }) => [relativePath(root, path), after]))).toEqual({
    'base/queue.yaml': manifest(QUEUE, OWNER),
    'prod/patch.yaml': LOCK,
    'top.yaml': LOCK,
  });
});

test.each(ROOTS)('in %s, a held fix names the patch from the top of the repository', async (root) => {
  const { files, remaining } = await fixAt(root, { ...FILES, 'prod/patch.yaml': LOCATION });
  expect(files).toEqual([]);
  expect(remaining.flatMap(({ findings }) => findings)[0]!.noFix).toContain('`prod/patch.yaml:2`');
});
