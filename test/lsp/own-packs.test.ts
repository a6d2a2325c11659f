import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { command, startEditor } from './client';
import { viewOf } from './rows';

const PACK = `format: 1
id: boats-2
dependency:
  id: boats
  title: Boats operator
  ecosystem: kubernetes
  sources: [boats.example]
version: '2.0.0'
guide:
  title: Upgrading to Boats 2
  file: guide.md
rules:
  - name: hull-keel
    kind: renamed
    group: boats.example
    object: Hull
    path: spec.keel
    to: fin
    safety: safe
    message: '\`keel\` is named \`fin\` from 2.0.'
    guide: { heading: Hulls, keywords: [keel] }
`;

const HULL = 'apiVersion: boats.example/v1\nkind: Hull\nmetadata:\n  name: sloop\nspec:\n  keel: long\n';
const [PACK_FILE, GUIDE_FILE] = ['packs/boats-2/pack.yaml', 'packs/boats-2/guide.md'];
const FILES = {
  'breakwater.yaml': 'packs: [packs/boats-2]\nversions:\n  boats: 1.4.0\n',
  [PACK_FILE]: PACK,
  [GUIDE_FILE]: '# Hulls\n\nEvery keel is now a fin.\n',
  'deploy/hull.yaml': HULL,
};

test('a pack listed in breakwater.yaml gives diagnostics, a quote of its guide and a quick fix', async () => {
  const editor = await startEditor(FILES);
  expect(await editor.codes('deploy/hull.yaml')).toEqual(['boats-2/hull-keel']);
  expect(await editor.hover('deploy/hull.yaml', 'keel')).toMatch(/^> Every keel is now a fin/m);
  await editor.run((await editor.actions('deploy/hull.yaml', 'keel'))[0]);
  expect(editor.text('deploy/hull.yaml')).toBe(HULL.replace('keel', 'fin'));
  expect(await editor.filesWithDiagnostics()).toEqual([]);
});

test('the tree shows a rule by its title', async () => {
  const pack = PACK.replace('format: 1', 'format: 2').replace(
    / {4}kind: renamed[^]*?to: fin\n/,
    "    title: 'Hull: `keel` is now `fin`'\n$&",
  );
  const editor = await startEditor({ ...FILES, [PACK_FILE]: pack });
  expect(await viewOf(editor)).toContain('    Hull: keel is now fin | 1');
});

test('the output says once that a pack takes the place of a built-in one', async () => {
  const editor = await startEditor({
    ...FILES,
    [PACK_FILE]: PACK.replace('id: boats-2', 'id: google-7'),
    'b.yaml': HULL,
  });
  expect(await editor.codes('b.yaml')).toEqual(['google-7/hull-keel']);
  await editor.request('breakwater/checkWorkspace', {});
  await editor.idle();
  expect(editor.log).toEqual(['The pack in packs/boats-2 is used in place of the built-in google-7.']);
});

test('Upgrade Workspace offers it, and does what the command does', async () => {
  const editor = await startEditor(FILES);
  const choices = await editor.request('breakwater/targets', { scope: {} });
  expect(choices.map(({ upgrade }) => upgrade)).toEqual(['boats-2']);
  await editor.bulk({ scope: {}, target: choices[0]!.target });
  const expected = temporaryFolder(FILES);
  command(expected, 'fix', '--upgrade', 'boats-2', '--bump');
  expect(readFolder(expected)['deploy/hull.yaml']).toContain('fin');
  expect(readFolder(editor.root)).toEqual(readFolder(expected));
});

test('listing a pack, editing it, adding a file to it and unlisting it are each followed', async () => {
  const editor = await startEditor({ ...FILES, 'breakwater.yaml': '' });
  expect(await editor.filesWithDiagnostics()).toEqual([]);
  editor.onDisk({ 'breakwater.yaml': FILES['breakwater.yaml'] }, false);
  expect(await editor.codes('deploy/hull.yaml')).toEqual(['boats-2/hull-keel']);
  editor.onDisk({ [PACK_FILE]: PACK.replace('hull-keel', 'keel') }, false);
  expect(await editor.codes('deploy/hull.yaml')).toEqual(['boats-2/keel']);
  editor.onDisk({ 'packs/boats-2/more.yaml': PACK.slice(PACK.indexOf('rules:')) });
  expect((await editor.codes('deploy/hull.yaml')).sort()).toEqual(['boats-2/hull-keel', 'boats-2/keel']);
  editor.onDisk({ 'breakwater.yaml': '' }, false);
  expect(await editor.filesWithDiagnostics()).toEqual([]);
});

test('a mistake in a pack is shown on its line until it is put right, and nothing is called clean', async () => {
  const editor = await startEditor({ ...FILES, [PACK_FILE]: PACK.replace('safety: safe', 'safety: sure') });
  expect(await editor.diagnostics(PACK_FILE)).toMatchObject([
    { code: 'configuration', range: { start: { line: editor.rangeOf(PACK_FILE, 'sure').start.line } } },
  ]);
  expect((await editor.request('breakwater/overview', {})).skipped).toBeGreaterThan(0);
  editor.onDisk({ [PACK_FILE]: PACK }, false);
  expect(await editor.filesWithDiagnostics()).toEqual(['deploy/hull.yaml']);
});

test('its guide is followed on disk, and can put no command, image or HTML in a hover', async () => {
  const editor = await startEditor(FILES);
  expect(await editor.hover('deploy/hull.yaml', 'keel')).toContain('now a fin');
  const markup = '[x](command:workbench.action.quit) ![x](https://boats.example/x.png) <img src=x>';
  editor.onDisk({ [GUIDE_FILE]: `# Hulls\n\nNo keel is left. ${markup}\n` }, false);
  await editor.idle();
  const hover = (await editor.hover('deploy/hull.yaml', 'keel'))!;
  expect(hover).toContain('No keel is left');
  expect(new MarkdownIt({ html: true }).render(hover)).not.toMatch(/href="command:|<img/);
});
