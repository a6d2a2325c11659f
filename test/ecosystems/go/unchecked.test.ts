import { describe, expect, test } from 'vitest';
import { goModules } from '../../../server/src/ecosystems/go/ecosystem';
import { LIBRARY } from '../../languages/go/samples';
import { commitAll } from '../../support/command';
import { writeFolder } from '../../support/folders';
import { memoryProject, REPOSITORY, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { checked, library, modFile, run } from './samples';

const shop = (...lines: string[]) => modFile('x.io/shop', [library('v0.19.7'), 'x.io/api v1.0.0'], ...lines);
const LOCAL = shop('replace x.io/api => ./api');

describe('what cannot be read', () => {
  test.each<[string, Files, string[]]>([
    ['a replaced module that is there', { 'go.mod': LOCAL, 'api/go.mod': 'module x.io/api\n' }, []],
    ['one that is missing', { 'go.mod': LOCAL }, ['go.mod dynamic x.io/api']],
    ['one that does not parse', { 'go.mod': LOCAL, 'api/go.mod': 'require (\n' }, ['go.mod unreadable x.io/api']],
    ['one that is not required', { 'go.mod': shop('replace x.io/old => ./old') }, []],
    ['one in a root without the library', { 'go.mod': LOCAL.replace(LIBRARY, 'x.io/other') }, []],
    ['a fork with a release', { 'go.mod': shop(`replace ${LIBRARY} => x.io/controller-runtime v0.19.1`) }, []],
    [
      'a fork at a commit',
      { 'go.mod': shop(`replace ${LIBRARY} => x.io/controller-runtime v0.0.0-20240101000000-abcdef123456`) },
      [`go.mod dynamic ${LIBRARY}`],
    ],
    ['a fork in a directory', { 'go.mod': shop(`replace ${LIBRARY} => ../fork`) }, [`go.mod dynamic ${LIBRARY}`]],
    [
      'a fork of something else',
      { 'go.mod': shop('replace x.io/api => x.io/b v0.0.0-20240101000000-abcdef123456') },
      [],
    ],
    ['a broken go.work', { 'app/go.mod': shop(), 'go.work': 'usee ./app\n' }, ['app/go.mod unreadable ../go.work']],
    ['a missing member', { 'go.mod': shop(), 'go.work': 'use .\nuse ./b\n' }, ['go.work dynamic ./b']],
    [
      'a broken member',
      { 'go.mod': shop(), 'go.work': 'use .\nuse ./b\n', 'b/go.mod': '<<<<<<< HEAD\n' },
      ['go.work unreadable ./b'],
    ],
  ])('%s', (_, files, expected) => {
    const project = memoryProject(files);
    const gaps = Object.keys(files).flatMap((name) =>
      goModules.gapsIn!(project, `${REPOSITORY}/${name}`).map(({ kind, subject }) => `${name} ${kind} ${subject}`),
    );
    expect(gaps).toEqual(expected);
  });

  test('fails a bump, but not a plain check', () => {
    const folder = temporaryFolder({ 'go.mod': LOCAL.replace('go 1.22.0', 'go 1.23.0') });
    expect(run(folder, 'check').status).toBe(0);
    expect(run(folder, 'fix --upgrade controller-runtime-0.20 --bump').status).toBe(1);
  });
});

test('--since lists the direct requirements without a pack that crossed a breaking version', () => {
  const changes = [
    ['x.io/major v1.9.0', 'x.io/major/v2 v2.0.0'],
    ['gopkg.in/yaml.v2 v2.4.0', 'gopkg.in/yaml.v3 v3.0.1'],
    ['x.io/young v0.3.0', 'x.io/young v0.4.0'],
    ['x.io/minor v1.3.0', 'x.io/minor v1.4.0'],
    ['x.io/patch v0.3.0', 'x.io/patch v0.3.1'],
    ['x.io/deep v0.3.0 // indirect', 'x.io/deep v0.4.0 // indirect'],
    ['golang.org/x/sync v0.7.0', 'golang.org/x/sync v0.8.0'],
    ['k8s.io/kubectl v0.31.0', 'k8s.io/kubectl v0.32.1'],
    [library('v0.19.7'), library('v0.20.4')],
  ];
  const side = (index: number) => ({
    'go.mod': modFile(
      'x.io/shop',
      changes.map((pair) => pair[index]!),
    ),
  });
  const folder = temporaryFolder(side(0));
  commitAll(folder);
  writeFolder(folder, side(1));
  const { unchecked } = checked(folder, '--since HEAD');
  expect(unchecked.map(({ subject }) => subject).sort()).toEqual(['gopkg.in/yaml', 'x.io/major', 'x.io/young']);
});
