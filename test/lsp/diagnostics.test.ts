import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../support/temporary';
import { command, commitAll, startEditor } from './client';
import { viewOf } from './rows';
import { fixedQueueService, LOCATION_RULE, NAT, OPERATOR, queueService, SECRET, versions } from './samples';

const [ERROR, WARNING, INFORMATION] = [1, 2, 3];

describe('the workspace', () => {
  test('closed files get what the command reports, in a client with no capabilities or settings', async () => {
    const files = { ...OPERATOR, 'a b/é.YAML': queueService(), 'infra/main.tf': versions('~> 4.84') + SECRET + NAT };
    const editor = await startEditor(files, { capabilities: {} });
    await editor.idle();
    const shown = [...editor.published].flatMap(([file, diagnostics]) =>
      diagnostics.map(({ code, range, message }) => [
        file,
        code,
        range.start.line + 1,
        range.start.character + 1,
        message,
      ]),
    );
    const { findings } = JSON.parse(command(editor.root, 'check', '--format', 'json'));
    expect(shown.sort()).toEqual(findings.map((f) => [f.file, f.rule, f.line, f.column, f.message]).sort());
    expect(await editor.filesWithDiagnostics()).toEqual(
      expect.arrayContaining(['a b/é.YAML', 'api/v1/basket.go', 'infra/main.tf']),
    );
  });

  test('only the key is underlined, with the rule as its code and a link to the guide', async () => {
    const editor = await startEditor({ 'a.yaml': queueService() });
    expect(await editor.diagnostics('a.yaml')).toMatchObject([
      {
        range: editor.rangeOf('a.yaml', 'location'),
        source: 'breakwater',
        code: LOCATION_RULE,
        codeDescription: { href: expect.stringMatching(/^https:/) },
      },
    ]);
  });

  test('a break is a warning before the upgrade and an error after it, and a silent change is information', async () => {
    const editor = await startEditor({
      'old/main.tf': versions('~> 4.84') + SECRET + NAT,
      'new/main.tf': versions('~> 5.10') + SECRET + NAT,
    });
    const severities = async (name: string) => (await editor.diagnostics(name)).map(({ severity }) => severity);
    expect(await severities('old/main.tf')).toEqual([WARNING, INFORMATION]);
    expect(await severities('new/main.tf')).toEqual([ERROR]);
  });

  test('ignored files stay quiet, even when they are open', async () => {
    const hidden = ['build/a.yaml', 'vendor/a.yaml', 'old/a.yaml'];
    const editor = await startEditor({
      '.gitignore': 'build/\n',
      'breakwater.yaml': 'exclude: [old/]\n',
      ...Object.fromEntries([...hidden, 'a.yaml'].map((name) => [name, queueService()])),
    });
    for (const name of hidden) editor.open(name);
    expect(await editor.filesWithDiagnostics()).toEqual(['a.yaml']);
    editor.onDisk({ '.gitignore': 'a.yaml\n!build/a.yaml\n' }, false);
    expect(await editor.filesWithDiagnostics()).toEqual(['build/a.yaml']);
  });

  test('a tracked file that .gitignore matches is checked once the workspace is trusted', async () => {
    const root = temporaryFolder({ 'a.yaml': queueService() });
    commitAll(root);
    writeFileSync(join(root, '.gitignore'), 'a.yaml\n');
    const editor = await startEditor(root, { initializationOptions: { trusted: false } });
    expect(await editor.filesWithDiagnostics()).toEqual([]);
    editor.notify('breakwater/trusted', {});
    expect(await editor.filesWithDiagnostics()).toEqual(['a.yaml']);
  });

  test('checkClosedFiles limits the check to open files, and can be changed at any time', async () => {
    const editor = await startEditor({ 'a.yaml': queueService(), 'b.yaml': queueService() });
    editor.open('a.yaml');
    expect(await editor.filesWithDiagnostics()).toEqual(['a.yaml', 'b.yaml']);
    editor.settings = { checkClosedFiles: false };
    editor.notify('workspace/didChangeConfiguration', { settings: null });
    expect(await editor.filesWithDiagnostics()).toEqual(['a.yaml']);
    expect((await editor.request('breakwater/overview', {})).coverage).toBe('open-files');
    editor.close('a.yaml');
    expect(await editor.filesWithDiagnostics()).toEqual([]);
  });

  test('a setting names the version, and a wrong one is explained and ignored', async () => {
    const settings = { versions: { aso: '2.0.0-beta.4', google: 5 }, checkClosedFiles: 'yes' };
    const editor = await startEditor({ 'a.yaml': queueService() }, { settings });
    expect(await editor.diagnostics('a.yaml')).toMatchObject([{ severity: ERROR }]);
    expect(editor.log.join('\n')).toMatch(/breakwater\.versions\.google is ignored[^]*checkClosedFiles is ignored/);
  });
});

describe('following changes', () => {
  test('diagnostics follow the buffer, and return to the disk when it is closed unsaved', async () => {
    const editor = await startEditor({ 'a.yaml': queueService() });
    editor.open('a.yaml');
    editor.type('a.yaml', fixedQueueService());
    expect(await editor.codes('a.yaml')).toEqual([]);
    editor.close('a.yaml');
    expect(await editor.codes('a.yaml')).toEqual([LOCATION_RULE]);
  });

  test('incremental edits move the underline, counted in UTF-16 units', async () => {
    const text =
      'apiVersion: storage.azure.com/v1beta20210401\nkind: StorageAccountsQueueService\nspec: { location: x }\n';
    const editor = await startEditor({ 'a.yaml': text });
    editor.open('a.yaml');
    const at = { line: 2, character: 8 };
    editor.notify('textDocument/didChange', {
      textDocument: { uri: editor.uri('a.yaml'), version: 2 },
      contentChanges: [{ range: { start: at, end: at }, text: 'owner: { name: 🌊 }, ' }],
    });
    expect(await editor.diagnostics('a.yaml')).toMatchObject([{ range: { start: { line: 2, character: 29 } } }]);
  });

  test('a byte order mark that the client sends counts as a column', async () => {
    const text =
      '\ufeff{spec: {location: x}, apiVersion: storage.azure.com/v1beta20210401, kind: StorageAccountsQueueService}';
    const editor = await startEditor({});
    editor.open('a.yaml', text);
    expect(await editor.diagnostics('a.yaml')).toMatchObject([{ range: editor.rangeOf('a.yaml', 'location') }]);
  });

  test('an unsaved pin or a new lock file changes the findings of the closed files beside it', async () => {
    const editor = await startEditor({ 'versions.tf': versions('~> 4.84'), 'main.tf': SECRET });
    expect(await editor.diagnostics('main.tf')).toMatchObject([{ severity: WARNING }]);
    editor.open('versions.tf', versions('>= 4.84'));
    editor.onDisk({
      '.terraform.lock.hcl': 'provider "registry.terraform.io/hashicorp/google" {\n  version = "5.3.0"\n}\n',
    });
    expect(await editor.diagnostics('main.tf')).toMatchObject([{ severity: ERROR }]);
    editor.close('versions.tf');
    expect(await editor.diagnostics('main.tf')).toMatchObject([{ severity: WARNING }]);
  });

  test('files that are created, changed and deleted on disk are followed', async () => {
    const editor = await startEditor({});
    editor.onDisk({ 'new/a.yaml': queueService(), 'new/b.yaml': queueService(), 'new/c.yaml': queueService() });
    expect(await editor.filesWithDiagnostics()).toEqual(['new/a.yaml', 'new/b.yaml', 'new/c.yaml']);
    editor.onDisk({ 'new/a.yaml': fixedQueueService(), 'new/b.yaml': null }, false);
    expect(await editor.filesWithDiagnostics()).toEqual(['new/c.yaml']);
  });

  test.each([
    ['.gitignore', 'old/\n'],
    ['breakwater.yaml', 'exclude: [old/]\n'],
  ])('a caller that %s leaves out no longer gives a module its version, until that is undone', async (name, text) => {
    const editor = await startEditor({
      'old/main.tf': `${versions('~> 5.10')}module "shared" {\n  source = "../shared"\n}\n${SECRET}`,
      'shared/main.tf': SECRET,
    });
    const severities = async () =>
      [...(await editor.diagnostics('old/main.tf')), ...(await editor.diagnostics('shared/main.tf'))].map(
        ({ severity }) => severity,
      );
    expect(await severities()).toEqual([ERROR, ERROR]);
    editor.onDisk({ [name]: text });
    expect(await severities()).toEqual([WARNING]);
    editor.onDisk({ [name]: null });
    expect(await severities()).toEqual([ERROR, ERROR]);
  });

  test('a .gitignore starts a new scan, unless it is in a directory that is never searched', async () => {
    const editor = await startEditor({ '.gitignore': 'build/\n', 'a.yaml': queueService() });
    await editor.idle();
    editor.onDisk({
      '.terraform/modules/a/.gitignore': '',
      'node_modules/a/breakwater.yaml': '',
      'build/.gitignore': '',
    });
    await editor.idle();
    expect(editor.scans).toBe(1);
    editor.onDisk({ '.gitignore': 'dist/\n' });
    await editor.idle();
    expect(editor.scans).toBe(2);
  });

  test('a long file is checked when the typing pauses', async () => {
    const padding = '# Padding.\n'.repeat(20_000);
    const editor = await startEditor({});
    editor.open('a.yaml', fixedQueueService() + padding);
    expect(await editor.codes('a.yaml')).toEqual([]);
    editor.type('a.yaml', queueService() + padding);
    expect(await editor.codes('a.yaml')).toEqual([LOCATION_RULE]);
  });

  test('a directory that is renamed or deleted is followed from its one event', async () => {
    const editor = await startEditor({ 'old/deep/a.yaml': queueService() });
    await editor.idle();
    renameSync(join(editor.root, 'old'), join(editor.root, 'new'));
    const changes = [
      { uri: editor.uri('old'), type: 3 },
      { uri: editor.uri('new'), type: 1 },
    ];
    editor.notify('workspace/didChangeWatchedFiles', { changes });
    expect(await editor.filesWithDiagnostics()).toEqual(['new/deep/a.yaml']);
    editor.onDisk({ new: null });
    expect(await editor.filesWithDiagnostics()).toEqual([]);
  });
});

describe('what was not checked', () => {
  test('a file past a limit says so, and is counted apart', async () => {
    const editor = await startEditor({ 'breakwater.yaml': 'limits:\n  nesting: 1\n', 'a.yaml': queueService() });
    expect(await editor.diagnostics('a.yaml')).toMatchObject([
      { code: 'skipped', severity: WARNING, message: expect.stringContaining('limits.nesting') },
    ]);
    expect(await editor.request('breakwater/overview', {})).toMatchObject({ findings: 0, skipped: 1 });
    expect(await viewOf(editor)).toContain('  Not checked | 1 file, 1 dependency of unknown version');
  });

  test('a closed UTF-16 file without a byte order mark says how to get it checked', async () => {
    const editor = await startEditor({ 'a.yaml': Buffer.from(queueService(), 'utf16le') });
    expect(await editor.diagnostics('a.yaml')).toMatchObject([
      { code: 'skipped', message: expect.stringMatching(/^Not checked\. .*Save it as UTF-8/) },
    ]);
  });

  test.each([
    ['an unknown key', 'versions: {}\nexclud: []\n', /exclud/],
    ['an unknown dependency', 'versions:\n  asso: 2.0.0\n', /asso/],
  ])('%s in breakwater.yaml is shown on its line until it is put right', async (_, text, message) => {
    const editor = await startEditor({ 'breakwater.yaml': text, 'a.yaml': queueService(), 'b.yaml': queueService() });
    editor.open('a.yaml');
    expect(await editor.diagnostics('breakwater.yaml')).toMatchObject([
      { severity: ERROR, message: expect.stringMatching(message), range: { start: { line: 1 } } },
    ]);
    expect(await editor.codes('a.yaml')).toEqual(['skipped']);
    await expect(editor.bulk({ scope: {} })).rejects.toThrow(/^breakwater\.yaml:2: /);

    editor.onDisk({ 'breakwater.yaml': '' }, false);
    expect(await editor.filesWithDiagnostics()).toEqual(['a.yaml', 'b.yaml']);
    expect(await editor.request('breakwater/overview', {})).toMatchObject({ findings: 2, skipped: 0 });
  });
});
