import { describe, expect, test } from 'vitest';
import { Folders } from '../../server/src/lsp/folders';
import { startEditor, type Editor } from './client';
import { NAT, OPERATOR, queueService, SECRET, versions } from './samples';

const versionsOf = (editor: Editor, name: string) =>
  editor.request('breakwater/moduleStatus', { uri: editor.uri(name) });
const status = async (editor: Editor, name: string) => (await versionsOf(editor, name)).statuses;
const set = async (editor: Editor, name: string, dependency: string, version?: string) =>
  editor.applyEdit(
    (await editor.request('breakwater/setVersion', { uri: editor.uri(name), dependency, version })).edit,
  );

describe('the module’s version', () => {
  test('comes with its source, also in a file that names no provider', async () => {
    const editor = await startEditor({
      'infra/versions.tf': versions('~> 4.84'),
      'infra/main.tf': SECRET,
      'infra/variables.tf': 'variable "a" {}\n',
      'ci.yaml': 'jobs: {}\n',
    });
    await editor.idle();
    const expected = [{ dependency: 'google', version: '4.x', source: 'from ~> 4.84 in infra/versions.tf' }];
    expect(await status(editor, 'infra/main.tf')).toMatchObject(expected);
    expect(await status(editor, 'infra/variables.tf')).toMatchObject(expected);
    expect(await status(editor, 'ci.yaml')).toEqual([]);
  });

  test('is set in a new breakwater.yaml, which changes the findings', async () => {
    const editor = await startEditor({ 'deploy/a.yaml': queueService() });
    await editor.idle();
    const [before] = await status(editor, 'deploy/a.yaml');
    expect(before).toMatchObject({
      source: 'no pin, lock file or setting names it',
      settingsFile: 'breakwater.yaml',
      stated: false,
    });
    expect(before!.choices.slice(0, 2).map(({ version }) => version)).toEqual(['2.0.0-beta.3', '2.0.0-beta.4']);

    await set(editor, 'deploy/a.yaml', 'aso', '2.0.0-beta.4');
    expect(editor.text('breakwater.yaml')).toBe('versions:\n  aso: 2.0.0-beta.4\n');
    expect(await editor.diagnostics('deploy/a.yaml')).toContainEqual(expect.objectContaining({ severity: 1 }));
    expect(await status(editor, 'deploy/a.yaml')).toMatchObject([
      { version: '2.0.0-beta.4', source: 'from breakwater.yaml', stated: true },
    ]);
  });

  test.each([
    ['# Ours.\nexclude: []', '2.4', "# Ours.\nexclude: []\nversions:\n  aso: '2.4'\n"],
    [
      'versions: # Today.\r\n    google: 4.84.0\r\n',
      '2.4.0',
      'versions: # Today.\r\n    aso: 2.4.0\r\n    google: 4.84.0\r\n',
    ],
    ['versions:\nexclude: []\n', '2.4.0', 'versions:\n  aso: 2.4.0\nexclude: []\n'],
    ['versions: {google: 4.84.0}\n', '2.4.0', 'versions: {aso: 2.4.0, google: 4.84.0}\n'],
    ['versions:\n  aso: "2.0.0" # Staging.\n', '2.4.0', 'versions:\n  aso: 2.4.0 # Staging.\n'],
    ['versions:\n  aso: 2.0.0\n  google: 4.84.0\n', undefined, 'versions:\n  google: 4.84.0\n'],
  ])('is edited in %j', async (before, version, after) => {
    const editor = await startEditor({ 'breakwater.yaml': before, 'deploy/a.yaml': queueService() });
    await set(editor, 'deploy/a.yaml', 'aso', version);
    expect(editor.text('breakwater.yaml')).toBe(after);
  });

  test('is set for one Terraform module alone, which keeps the settings from above', async () => {
    const above = 'rules: { google-5/nat-eim: off }\n';
    const editor = await startEditor({ 'breakwater.yaml': above, 'a/main.tf': SECRET + NAT, 'b/main.tf': SECRET });
    await set(editor, 'a/main.tf', 'google', '4.84.0');
    expect(editor.text('breakwater.yaml')).toBe(above);
    expect(editor.text('a/breakwater.yaml')).toBe('inherit: true\nversions:\n  google: 4.84.0\n');
    expect(await editor.codes('a/main.tf')).toEqual(['google-5/secret-automatic']);
    expect(await status(editor, 'a/main.tf')).toMatchObject([{ version: '4.84.0', stated: true }]);
    expect((await status(editor, 'b/main.tf'))[0]!.version).toBeUndefined();
  });

  test('is the older one where a pin contradicts it, and both are named', async () => {
    const editor = await startEditor({
      'breakwater.yaml': 'versions: { google: 5.0.0 }\n',
      'b/main.tf': versions('4.50.0') + SECRET,
    });
    await editor.idle();
    expect(await status(editor, 'b/main.tf')).toMatchObject([
      { version: '4.50.0', source: 'from b/main.tf, which contradicts 5.0.0 in breakwater.yaml' },
    ]);
    expect(await editor.codes('b/main.tf')).toContain('breakwater/version-conflict');
  });

  test('is not written to a breakwater.yaml that would lose bytes', async () => {
    const editor = await startEditor({
      'breakwater.yaml': Buffer.from('# Caf\xe9\n', 'latin1'),
      'a.yaml': queueService(),
    });
    await expect(set(editor, 'a.yaml', 'aso', '2.4.0')).rejects.toThrow('not UTF-8');
  });

  test('is refused if it is no version, or if the edit would lose another', async () => {
    const editor = await startEditor({
      'breakwater.yaml': 'versions: {aso: 2.0.0, google: 4.0.0}\n',
      'a.yaml': queueService(),
    });
    await expect(set(editor, 'a.yaml', 'aso', 'latest')).rejects.toThrow('"latest" is not a version');
    await expect(set(editor, 'a.yaml', 'aso')).rejects.toThrow('by hand');
  });
});

describe('a file that holds no pin', () => {
  const FILES = {
    ...OPERATOR,
    'go.work': 'go 1.22.0\n\nuse .\n',
    'plain/plain.go': 'package plain\n',
    Makefile: 'build:\n\tgo build ./...\n',
    'hack/test.sh': '#!/bin/sh\ngo test ./...\n',
    Dockerfile: 'FROM golang:1.22\nCOPY . .\nRUN go build ./...\n',
    '.github/workflows/ci.yml':
      'on: push\njobs:\n  test:\n    steps:\n      - run: setup-envtest use --remote-bucket ours\n',
  };

  test('shows the version of its Go root, and sets it there', async () => {
    const editor = await startEditor(FILES);
    for (const name of Object.keys(FILES)) {
      expect(await status(editor, name), name).toMatchObject([{ dependency: 'controller-runtime', version: '0.19.7' }]);
    }
    await set(editor, 'hack/test.sh', 'controller-runtime', '0.19.7');
    expect(editor.text('breakwater.yaml')).toBe('versions:\n  controller-runtime: 0.19.7\n');
    await editor.idle();
    expect(await status(editor, 'breakwater.yaml')).toMatchObject([{ stated: true }]);
  });

  test('shows the root that is furthest behind, if several share it', async () => {
    const root = (pin: string) => `${versions(pin)}module "db" {\n  source = "../db"\n}\n`;
    const editor = await startEditor({ 'a/main.tf': root('5.1.0'), 'b/main.tf': root('4.50.0'), 'db/main.tf': SECRET });
    expect(await status(editor, 'db/main.tf')).toMatchObject([
      { version: '4.50.0', settingsFile: 'b/breakwater.yaml' },
    ]);
  });

  test('without a version says why', async () => {
    const editor = await startEditor({
      '.gitignore': 'build/\n',
      'build/main.tf': SECRET,
      'wrong/breakwater.yaml': '# Ours.\nversion: {}\n',
      'wrong/main.tf': SECRET,
      'run.sh': 'make\n',
    });
    const reason = async (name: string) => (await versionsOf(editor, name)).reason;
    expect(await versionsOf(editor, 'wrong/main.tf')).toMatchObject({
      statuses: [],
      reason: 'There is a mistake in wrong/breakwater.yaml:2. Unknown key "version". Did you mean versions?',
      mistake: { uri: editor.uri('wrong/breakwater.yaml'), range: { start: { line: 1 } } },
    });
    await expect(set(editor, 'wrong/main.tf', 'google', '4.84.0')).rejects.toThrow(/^wrong\/breakwater\.yaml:2: /);
    expect(await reason('build/main.tf')).toContain('ignored or excluded');
    expect(await reason('run.sh')).toContain('uses none of these: Azure Service Operator');
    expect(await reason('README.md')).toContain('reads no files like README.md');
    expect(await reason('untitled:Untitled-1')).toContain('save this file first');
  });
});

describe('a typed version', () => {
  test('is checked before it is set, and need not be listed', async () => {
    const editor = await startEditor({ 'a.yaml': queueService() });
    const read = (text: string) =>
      editor.request('breakwater/readVersion', { uri: editor.uri('a.yaml'), dependency: 'aso', text });
    expect((await status(editor, 'a.yaml'))[0]!.choices.map(({ version }) => version)).not.toContain('2.5.0');
    expect(await read(' 2.5.0 ')).toEqual({ version: '2.5.0', description: expect.stringMatching(/^next upgrade: /) });
    expect(await read('2.5.')).toEqual({ description: '"2.5." is not a version such as 1.2.3.' });
    expect((await read('2.0.0-bta.3')).description).toContain('Did you mean 2.0.0-beta.3?');
    await expect(set(editor, 'a.yaml', 'aso', '2.0.0-bta.3')).rejects.toThrow('Did you mean 2.0.0-beta.3?');
    await set(editor, 'a.yaml', 'aso', '2.0.0-beta3');
    expect(editor.text('breakwater.yaml')).toBe('versions:\n  aso: 2.0.0-beta.3\n');
  });

  test('in the editor’s setting is read as the pre-release that it means, or else ignored', async () => {
    const editor = await startEditor({ 'a.yaml': queueService() }, { settings: { versions: { aso: '2.0.0-beta3' } } });
    expect(await editor.diagnostics('a.yaml')).toMatchObject([{ severity: 2 }]);
    expect(await status(editor, 'a.yaml')).toMatchObject([{ version: '2.0.0-beta.3' }]);
    editor.settings = { versions: { aso: '2.0.0-beta.33' } };
    editor.notify('workspace/didChangeConfiguration', { settings: null });
    expect(await editor.diagnostics('a.yaml')).toMatchObject([{ severity: 2 }]);
    expect(editor.log.join('\n')).toMatch(/breakwater\.versions\.aso is ignored\..*Did you mean 2\.0\.0-beta\.3\?/);
  });
});

test('folders of the same name are told apart', () => {
  const folders = new Folders(['/w/a/infra', '/w/b/infra', '/w/app', '/infra']);
  const names = folders.paths.map((folder) => folders.display(`${folder}/main.tf`));
  expect(names).toEqual(['a/infra/main.tf', 'b/infra/main.tf', 'app/main.tf', 'infra/main.tf']);
});
