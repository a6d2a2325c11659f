import { expect, test } from 'vitest';
import { kubernetesOperators } from '../../../server/src/ecosystems/kubernetes/ecosystem';
import { memoryProject, relative, REPOSITORY, type Files } from '../../support/memory';
import { fluxKustomization, helmRelease, NEW_GROUP, releaseUrl } from './samples';

function gapsOf(files: Files): string[] {
  const project = memoryProject(files);
  return project
    .walk(REPOSITORY)
    .flatMap((path) =>
      kubernetesOperators.gapsIn!(project, path).map(({ kind, subject }) => `${relative(path)} ${kind} ${subject}`),
    );
}

const REMOTE = 'git::https://reader:token@git.example/platform//base?ref=v1.2.0';
const templated = (apiVersion: string, kind: string) =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: { name: shop }\n`;

const UNSEEN: Files = {
  'remote/kustomization.yaml': `resources:\n  - ${REMOTE}\n`,
  'missing/kustomization.yaml': 'resources: [gone.yaml]\npatches: [{ path: lost.yaml }]\n',
  'broken/kustomization.yaml': 'resources: [a.yaml\n',
  'chart/Chart.yaml': 'name: shop\n',
  'chart/templates/queue.yaml': templated('{{ .Values.apiVersion }}', 'Queue'),
  'chart/templates/ingress.yaml': templated('{{ include "ingress.apiVersion" . }}', 'Ingress'),
  'chart/templates/other.yaml': templated('other.example/{{ .Values.version }}', 'Other'),
};

test('what cannot be seen in a build with the operator’s objects is unchecked', () => {
  const files = {
    ...UNSEEN,
    'kustomization.yaml': `resources: [remote, missing, broken, group.yaml, ${releaseUrl('v2.3.0')}]\n`,
    'group.yaml': NEW_GROUP,
    'chart/templates/group.yaml': templated('resources.azure.com/{{ .Values.version }}', 'ResourceGroup'),
  };
  expect(gapsOf(files)).toEqual([
    'broken/kustomization.yaml unreadable kustomization.yaml',
    'chart/templates/group.yaml dynamic ResourceGroup',
    'chart/templates/queue.yaml dynamic Queue',
    'missing/kustomization.yaml unreadable gone.yaml',
    'missing/kustomization.yaml unreadable lost.yaml',
    'remote/kustomization.yaml remote-module git.example/platform//base',
  ]);
});

test('a repository without the operator has nothing unchecked', () => {
  expect(gapsOf({ ...UNSEEN, 'other.yaml': helmRelease('${VERSION}', 'other', 'other') })).toEqual([]);
});

test('nor do the other builds of a cluster that has it', () => {
  const cluster = ['remote', 'missing', 'broken', 'azure']
    .map((name) => fluxKustomization(name, `./${name}`))
    .join('---\n');
  expect(gapsOf({ ...UNSEEN, 'cluster/flux.yaml': cluster, 'azure/group.yaml': NEW_GROUP })).toEqual([]);
});

test('a kustomization that does not parse may include the objects beside it', () => {
  expect(gapsOf({ 'kustomization.yaml': 'resources: [group.yaml\n', 'group.yaml': NEW_GROUP })).toEqual([
    'kustomization.yaml unreadable kustomization.yaml',
  ]);
});

test('a templated pin is unchecked where the variable stands, unless the files define it', () => {
  const files = { 'base/aso.yaml': helmRelease('${ASO}') };
  expect(gapsOf(files)).toEqual(['base/aso.yaml dynamic aso']);
  const flux = fluxKustomization('aso', './base', '  postBuild:\n    substitute: { ASO: 2.3.0 }\n');
  expect(gapsOf({ ...files, 'flux.yaml': flux })).toEqual([]);
});
