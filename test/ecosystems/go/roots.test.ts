import { describe, expect, test } from 'vitest';
import { goModules } from '../../../server/src/ecosystems/go/ecosystem';
import { UPGRADE, WEBHOOK } from '../../languages/go/samples';
import { callCounter } from '../../support/call-count';
import { readFolder } from '../../support/folders';
import { check, fix, memoryProject, relative, REPOSITORY, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { checked, library, modFile, run } from './samples';

const takeCallCount = callCounter();

const names = (paths: readonly string[]) => paths.map((path) => relative(path) || '.');
const rootsOf = (files: Files, path: string) => names(goModules.rootsOf(memoryProject(files), `${REPOSITORY}/${path}`));

const REPLACING = {
  'app/go.mod': modFile('x.io/app', [library('v0.19.7'), 'x.io/api v0.0.0'], 'replace x.io/api => ../api'),
  'api/go.mod': modFile('x.io/api', [library('v0.19.0')]),
  'api/v1/cart.go': WEBHOOK,
};
const WORKSPACE = {
  'go.work': 'go 1.22.0\n\nuse (\n\t./app\n\t./api\n\t./docs\n)\n',
  'app/go.mod': modFile('x.io/app', [library('v0.19.7')]),
  'api/go.mod': modFile('x.io/api', [library('v0.19.0')]),
  'api/v1/cart.go': WEBHOOK,
  'docs/go.mod': modFile('x.io/docs', ['x.io/theme v1.0.0']),
};

describe('the roots of a file', () => {
  test.each<[string, Files, string, string[]]>([
    ['a replaced package serves its own module and the other', REPLACING, 'api/v1/cart.go', ['api', 'app']],
    ['its tests serve only itself', REPLACING, 'api/v1/cart_test.go', ['api']],
    ['and so does its Makefile', REPLACING, 'api/Makefile', ['api']],
    [
      'a replace line for a module that is not required reaches nothing',
      { ...REPLACING, 'app/go.mod': REPLACING['app/go.mod'].replace('\tx.io/api v0.0.0\n', '') },
      'api/v1/cart.go',
      ['api'],
    ],
    [
      'a root that builds nothing of the library does not count',
      { ...REPLACING, 'app/go.mod': REPLACING['app/go.mod'].replace(library('v0.19.7'), 'x.io/other v1.0.0') },
      'api/v1/cart.go',
      ['api'],
    ],
    [
      'the replace lines of a replaced module apply to it alone',
      {
        ...REPLACING,
        'api/go.mod': modFile('x.io/api', [library('v0.19.0'), 'x.io/base v0.0.0'], 'replace x.io/base => ../base'),
        'base/go.mod': modFile('x.io/base', []),
      },
      'base/a.go',
      ['base', 'api'],
    ],
    ['a member serves its workspace', WORKSPACE, 'api/v1/cart.go', ['.']],
    ['so does a script between the members', WORKSPACE, 'hack/test.sh', ['.']],
    [
      'a module that go.work leaves out is a root',
      { ...WORKSPACE, 'tools/go.mod': 'module t\n' },
      'tools/a.go',
      ['tools'],
    ],
    ['even beside go.work', { ...WORKSPACE, 'go.mod': 'module top\n' }, 'a.go', ['.']],
    ['where the workspace goes by its first member', { ...WORKSPACE, 'go.mod': 'module top\n' }, 'go.work', ['app']],
  ])('%s', (_, files, path, roots) => {
    expect(rootsOf(files, path)).toEqual(roots);
  });

  test('a go.mod pins each root that builds its module', () => {
    expect(names(goModules.rootsPinnedBy(memoryProject(REPLACING), `${REPOSITORY}/api/go.mod`))).toEqual([
      'api',
      'app',
    ]);
  });

  test('a replaced module that asks for more raises the root', async () => {
    const { findings } = await check({ ...REPLACING, 'api/go.mod': modFile('x.io/api', [library('v0.20.1')]) });
    const { roots } = findings.find(({ file }) => file === 'api/v1/cart.go')!;
    expect(roots.map(({ version }) => version)).toEqual(['0.20.1', '0.20.1']);
  });

  test('ten times the modules are at most twelve times the work', async () => {
    const workFor = async (count: number) => {
      const apps = Array.from({ length: count }, (_, index) => [`app${index}/go.mod`, REPLACING['app/go.mod']]);
      await takeCallCount();
      const { findings } = await check({ ...REPLACING, ...Object.fromEntries(apps) });
      expect(findings.find(({ file }) => file === 'api/v1/cart.go')!.roots).toHaveLength(count + 2);
      return takeCallCount();
    };
    await workFor(1);
    expect(await workFor(200)).toBeLessThan(12 * (await workFor(20)));
  });
});

describe('a module that is reached through replace', () => {
  const filesWithFindings = (folder: string, args: string) => [
    ...new Set(checked(folder, args).findings.map(({ file }) => file)),
  ];

  test('is checked from outside the given directory, less its tests', () => {
    const folder = temporaryFolder({ ...REPLACING, 'api/v1/cart_test.go': WEBHOOK.replaceAll('Cart', 'Fake') });
    expect(filesWithFindings(folder, 'app')).toEqual(['api/v1/cart.go', 'app/go.mod']);
  });

  test('is checked under vendor', () => {
    const folder = temporaryFolder({
      'go.mod': REPLACING['app/go.mod'].replace('../api', './vendor/api'),
      'vendor/api/go.mod': REPLACING['api/go.mod'],
      'vendor/api/v1/cart.go': WEBHOOK,
    });
    expect(filesWithFindings(folder, '')).toContain('vendor/api/v1/cart.go');
  });

  test('is not checked if it is the library itself', () => {
    const fork = `replace ${library('=> ../api')}`;
    const folder = temporaryFolder({ ...REPLACING, 'app/go.mod': modFile('x.io/app', [library('v0.19.7')], fork) });
    expect(filesWithFindings(folder, 'app')).toEqual(['app/go.mod']);
  });

  test.each(['app', 'api'])('keeps %s from being bumped alone', (directory) => {
    const folder = temporaryFolder(REPLACING);
    expect(run(folder, `fix ${directory} --upgrade controller-runtime-0.20 --bump`).status).toBe(1);
    const after = readFolder(folder);
    expect([after['app/go.mod'], after['api/go.mod']]).toEqual([REPLACING['app/go.mod'], REPLACING['api/go.mod']]);
  });

  test('is fixed when both roots are bumped', async () => {
    const { findings, changed } = await fix(REPLACING, { ...UPGRADE, bump: true });
    expect(findings.filter(({ impact }) => impact === 'breaks')).toEqual([]);
    expect(changed['api/v1/cart.go']).toContain('DefaulterRemoveUnknownOrOmitableFields');
  });
});

describe('a workspace', () => {
  test('is bumped as one, less the members that the bump does not concern', async () => {
    const { changed, bumps } = await fix({ ...WORKSPACE, 'vendor/modules.txt': '' }, { ...UPGRADE, bump: true });
    expect(Object.keys(changed).sort()).toEqual(['api/go.mod', 'api/v1/cart.go', 'app/go.mod', 'go.work']);
    expect(
      bumps.flatMap(({ commands }) => commands.map(({ directory, line }) => `${names([directory])}: ${line}`)),
    ).toEqual([
      `app: go get ${library('v0.20.4').replace(' ', '@')}`,
      'app: go mod tidy',
      `api: go get ${library('v0.20.4').replace(' ', '@')}`,
      'api: go mod tidy',
      '.: go work vendor',
    ]);
  });

  test("has a member's builder image reported only if that member needs the library", async () => {
    const image = 'FROM golang:1.22\nCOPY go.mod go.mod\n';
    const { findings } = await check({ ...WORKSPACE, 'app/Dockerfile': image, 'docs/Dockerfile': image }, UPGRADE);
    expect(findings.filter(({ name }) => name === 'builder-image').map(({ file }) => file)).toEqual(['app/Dockerfile']);
  });
});
