import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/temporary';
import { startEditor } from './client';
import { rowAt, viewOf } from './rows';
import { SECRET, versions } from './samples';

const GOOGLE_5 = { dependency: 'google', version: '5.45.2' };
const calling = (source: string) => `module "db" {\n  source = "${source}"\n}\n`;

test('the button on a called module’s finding raises the pin of its root', async () => {
  const editor = await startEditor({
    'main.tf': versions('4.20.0') + calling('./modules/db'),
    'modules/db/main.tf': SECRET,
  });
  const { actions } = await rowAt(editor, /./, 'Comes with the bump', 'Secret Manager', 'modules/db/main.tf:5');
  await editor.bulk(actions!.upgrade!);
  expect(editor.text('main.tf')).toContain('"5.45.2"');
  expect(editor.text('modules/db/main.tf')).toContain('auto {}');
});

test('raising one root holds a fix that would break another, and names it', async () => {
  const files = {
    'dev/main.tf': versions('4.84.0') + calling('../db'),
    'prod/main.tf': versions('4.20.0') + calling('../db'),
    'db/main.tf': SECRET,
  };
  const editor = await startEditor(files);
  const { message } = await editor.preview({ scope: { roots: [editor.uri('dev')] }, target: GOOGLE_5 });
  expect(message).toMatch(/The version of dev stays.*In the way: prod/);
  await editor.bulk({ scope: { roots: [editor.uri('dev')] }, target: GOOGLE_5 });
  for (const [name, text] of Object.entries(files)) expect(editor.text(name)).toBe(text);
  editor.open('db/main.tf');
  expect(await editor.hover('db/main.tf', 'automatic')).toContain('The fix waits for `prod`');
});

test('a module under vendor is checked for as long as a root calls it', async () => {
  const root = versions('4.84.0');
  const editor = await startEditor({ 'main.tf': root + calling('./vendor/db'), 'vendor/db/main.tf': SECRET });
  expect(await editor.filesWithDiagnostics()).toEqual(['vendor/db/main.tf']);
  editor.open('main.tf');
  editor.type('main.tf', root);
  expect(await editor.filesWithDiagnostics()).toEqual([]);
});

test('what is unchecked takes the place of the empty view, by kind, and has no squiggle', async () => {
  const editor = await startEditor({ 'main.tf': versions('>= 7.0') + calling('acme/db/google') });
  expect(await editor.filesWithDiagnostics()).toEqual([]);
  expect((await viewOf(editor)).slice(-3)).toEqual([
    '  Not checked | 1 remote module, 1 dependency of unknown version',
    '    1 remote module | acme/db/google',
    '    1 dependency of unknown version | google',
  ]);
  expect([await rowAt(editor, /./, 'Not checked', 'unknown version', 'main.tf')]).toMatchObject([
    { label: 'main.tf:5', location: { uri: editor.uri('main.tf') } },
  ]);
});

test('a file that `init` adds to a downloaded module is checked at the call', async () => {
  const modules = [{ Key: 'db', Source: 'git::https://git.example/db', Dir: '.terraform/modules/db' }];
  const editor = await startEditor({
    'main.tf': versions('4.84.0') + calling('git::https://git.example/db'),
    '.terraform/modules/modules.json': JSON.stringify({ Modules: modules }),
    '.terraform/modules/db/outputs.tf': '',
  });
  expect(await editor.codes('main.tf')).toEqual([]);
  editor.onDisk({ '.terraform/modules/db/secret.tf': SECRET });
  expect(await editor.codes('main.tf')).toEqual(['google-5/secret-automatic']);
});

test('roots that take their version from one pin are upgraded together, whichever row is pressed', async () => {
  const editor = await startEditor({
    'breakwater.yaml': 'versions:\n  google: 4.50.0\n',
    'dev/main.tf': SECRET,
    'prod/main.tf': SECRET,
  });
  await editor.bulk((await rowAt(editor, /^dev/)).actions!.upgrade!);
  expect(editor.text('breakwater.yaml')).toContain('5.45.2');
  expect(editor.text('prod/main.tf')).toContain('auto {}');
});

test('a pin file that links put in two roots is edited once, under its own name', async () => {
  const root = temporaryFolder({
    'common/versions.tf': versions('4.50.0'),
    'dev/main.tf': SECRET,
    'prod/main.tf': SECRET,
  });
  for (const name of ['dev', 'prod']) symlinkSync('../common/versions.tf', join(root, name, 'versions.tf'));
  const editor = await startEditor(root);
  const { files } = await editor.bulk({ scope: {}, target: GOOGLE_5 });
  expect(files.map(({ uri }) => editor.name(uri)).sort()).toEqual([
    'common/versions.tf',
    'dev/main.tf',
    'prod/main.tf',
  ]);
  expect(editor.text('prod/versions.tf')).toBe(versions('5.45.2'));
});
