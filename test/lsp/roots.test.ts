import { expect, test } from 'vitest';
import type { TreeNode } from '../../server/src/protocol';
import { startEditor, type Editor } from './client';
import { SECRET, versions } from './samples';

const GOOGLE_5 = { dependency: 'google', version: '5.45.2' };
const calling = (source: string) => `module "db" {\n  source = "${source}"\n}\n`;
const children = (editor: Editor, parent?: TreeNode) => editor.request('breakwater/tree', { parent });

test('raising the version on a module’s row raises the pin of its root', async () => {
  const editor = await startEditor({
    'main.tf': versions('4.20.0') + calling('./modules/db'),
    'modules/db/main.tf': SECRET,
  });
  await editor.bulk({ scope: { module: editor.uri('modules/db') }, target: GOOGLE_5 });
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
  const { message } = await editor.bulk({ scope: { module: editor.uri('dev') }, target: GOOGLE_5 });
  expect(message).toContain('In the way: `prod`');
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
  const [notChecked, ...others] = await children(editor);
  expect([notChecked?.label, others]).toEqual(['Not checked', []]);
  const kinds = await children(editor, notChecked);
  expect(kinds.map(({ label }) => label)).toEqual(['1 remote module', '1 dependency of unknown version']);
  expect(await children(editor, kinds[1])).toMatchObject([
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
