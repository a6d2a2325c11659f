import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { URI } from 'vscode-uri';
import { breakwater, commitAll, git } from '../support/command';
import { writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { Editor, startEditor } from './client';
import { NAT, OPERATOR, queueService, SECRET, versions } from './samples';
import { link, startWatching, WatchingEditor } from './watching-editor';

const [ERROR, WARNING, INFORMATION] = [1, 2, 3];
const [OLD, NEW] = [versions('~> 4.84'), versions('~> 5.0')];
const lock = (version: string) => `provider "registry.terraform.io/hashicorp/google" {\n  version = "${version}"\n}\n`;
const severities = async (editor: Editor, name: string) => (await editor.diagnostics(name)).map((it) => it.severity);

describe('a linked pin', () => {
  async function linkedTo(target: string): Promise<WatchingEditor> {
    const root = temporaryFolder({ [target]: OLD, 'new.tf': NEW, 'work/prod/main.tf': SECRET + NAT });
    link(root, 'work/prod/versions.tf', target);
    const editor = await startWatching(root, 'work');
    expect(await severities(editor, 'work/prod/main.tf')).toEqual([WARNING, INFORMATION]);
    return editor;
  }

  test.each(['work/common/versions.tf', 'elsewhere/versions.tf'])('follows its target %s on disk', async (target) => {
    const editor = await linkedTo(target);
    editor.write({ [target]: NEW });
    expect(await severities(editor, 'work/prod/main.tf')).toEqual([ERROR]);
    editor.remove(target.replace('/versions.tf', ''));
    await editor.expectFresh();
    editor.write({ [target]: NEW });
    expect(await severities(editor, 'work/prod/main.tf')).toEqual([ERROR]);
  });

  test('follows the unsaved text of its target', async () => {
    const editor = await linkedTo('work/common/versions.tf');
    editor.open('work/common/versions.tf');
    editor.type('work/common/versions.tf', NEW);
    expect(await severities(editor, 'work/prod/main.tf')).toEqual([ERROR]);
    editor.close('work/common/versions.tf');
    expect(await severities(editor, 'work/prod/main.tf')).toEqual([WARNING, INFORMATION]);
  });

  test('follows a new target, also of a link further on', async () => {
    const editor = await linkedTo('elsewhere/versions.tf');
    editor.watch((root) => link(root, 'elsewhere/versions.tf', 'new.tf'));
    expect(await severities(editor, 'work/prod/main.tf')).toEqual([ERROR]);
    editor.write({ 'new.tf': OLD });
    expect(await severities(editor, 'work/prod/main.tf')).toEqual([WARNING, INFORMATION]);
  });

  test('is followed in a folder that is itself opened through a link', async () => {
    const root = temporaryFolder({ 'real/common/versions.tf': OLD, 'real/prod/main.tf': SECRET });
    link(root, 'real/prod/versions.tf', 'real/common/versions.tf');
    link(root, 'opened', 'real');
    const editor = await startEditor(root, { folders: ['opened'] });
    expect(await severities(editor, 'opened/prod/main.tf')).toEqual([WARNING]);
    editor.onDisk({ 'opened/common/versions.tf': NEW }, false);
    expect(await severities(editor, 'opened/prod/main.tf')).toEqual([ERROR]);
  });
});

describe('what lies above or beside the opened folder', () => {
  test('a parent go.mod is followed', async () => {
    const editor = await startWatching(temporaryFolder(OPERATOR), 'api');
    expect(await severities(editor, 'api/v1/basket.go')).not.toContain(ERROR);
    editor.write({ 'go.mod': OPERATOR['go.mod'].replace('0.19.7', '0.20.4') });
    expect(await severities(editor, 'api/v1/basket.go')).toContain(ERROR);
    await editor.expectFresh();
  });

  test('a breakwater.yaml is followed as it comes, breaks and goes', async () => {
    const editor = await startWatching(temporaryFolder({ 'a/work/main.tf': SECRET }), 'a/work');
    editor.write({ 'breakwater.yaml': 'versions: { google: 5.0.0 }\n' });
    expect(await severities(editor, 'a/work/main.tf')).toEqual([ERROR]);
    editor.write({ 'breakwater.yaml': 'version: {}\n' });
    expect(await editor.filesWithDiagnostics()).toEqual(['breakwater.yaml']);
    editor.remove('breakwater.yaml');
    expect(await editor.filesWithDiagnostics()).toEqual(['a/work/main.tf']);
  });

  test('a new caller elsewhere in the repository gives a module its version', async () => {
    const root = temporaryFolder({ 'modules/db/main.tf': SECRET });
    commitAll(root);
    const editor = await startWatching(root, 'modules');
    editor.write({ 'envs/prod/main.tf': `${NEW}module "db" {\n  source = "../../modules/db"\n}\n` });
    expect(await severities(editor, 'modules/db/main.tf')).toEqual([ERROR]);
  });

  test('a new file in a linked directory is checked', async () => {
    const root = temporaryFolder({ 'far/deep/notes.txt': '' });
    link(root, 'work/near', 'far');
    const editor = await startWatching(root, 'work');
    editor.write({ 'far/deep/a.yaml': queueService() });
    expect(await editor.filesWithDiagnostics()).toEqual(['work/near/deep/a.yaml']);
  });

  test.each(['repo/infra', 'worktree/infra'])('git’s HEAD and info/exclude are followed from %s', async (folder) => {
    const root = temporaryFolder({ 'repo/infra/main.tf': NAT, 'repo/infra/versions.tf': OLD });
    commitAll(join(root, 'repo'));
    git(join(root, 'repo'), 'worktree', 'add', '--quiet', '-b', 'topic/upgrade', '../worktree');
    const editor = await startWatching(root, folder);
    editor.write({ [`${folder}/versions.tf`]: NEW, [`${folder}/a.yaml`]: queueService() });
    expect(await editor.filesWithDiagnostics()).toEqual([`${folder}/a.yaml`, `${folder}/main.tf`]);
    editor.write({ 'repo/.git/info/exclude': 'a.yaml\n' });
    expect(await editor.filesWithDiagnostics()).toEqual([`${folder}/main.tf`]);
    editor.watch(() => git(join(root, folder), 'commit', '--quiet', '--all', '--message', 'Upgrade'));
    expect(await editor.filesWithDiagnostics()).toEqual([]);
    editor.watch(() => git(join(root, folder), 'add', '--force', 'a.yaml'));
    expect(await editor.filesWithDiagnostics()).toEqual([`${folder}/a.yaml`]);
  });

  test('a change before the client has begun to watch is not missed', async () => {
    const root = temporaryFolder({ 'work/main.tf': SECRET });
    const editor = await startWatching(root, 'work');
    writeFolder(root, { 'far/pins/versions.tf': OLD });
    editor.connection.onRequest('client/registerCapability', () => writeFolder(root, { 'far/pins/versions.tf': NEW }));
    editor.watch(() => link(root, 'work/versions.tf', 'far/pins/versions.tf'));
    expect(await severities(editor, 'work/main.tf')).toEqual([ERROR]);
  });

  test('of the directories above, only the names that were looked for are watched', async () => {
    const root = temporaryFolder({ 'work/main.tf': SECRET });
    const { watchers } = await startWatching(root, 'work');
    const outside = watchers.flatMap(({ globPattern }) => (typeof globPattern === 'string' ? [] : [globPattern]));
    expect(outside).toContainEqual({ baseUri: URI.file(root).toString(), pattern: expect.stringContaining('.git,') });
    expect(outside.filter(({ pattern }) => pattern.includes('*'))).toEqual([]);
  });
});

describe('breakwater.yaml', () => {
  test('counts with its unsaved text, for versions, exclusions and mistakes', async () => {
    const editor = await startEditor({ 'breakwater.yaml': '', 'a/main.tf': SECRET, 'b/main.tf': SECRET });
    editor.open('breakwater.yaml');
    editor.type('breakwater.yaml', 'versions: { google: 5.0.0 }\n');
    expect(await severities(editor, 'a/main.tf')).toEqual([ERROR]);
    editor.type('breakwater.yaml', 'exclude: [a/]\n');
    expect(await editor.filesWithDiagnostics()).toEqual(['b/main.tf']);
    editor.type('breakwater.yaml', 'exclud: [a/]\n');
    expect(await editor.filesWithDiagnostics()).toEqual(['breakwater.yaml']);
    editor.close('breakwater.yaml');
    expect(await editor.filesWithDiagnostics()).toEqual(['a/main.tf', 'b/main.tf']);
  });

  test('with a mistake stops only what is below it', async () => {
    const editor = await startEditor({ 'a/breakwater.yaml': '', 'a/main.tf': SECRET, 'b/main.tf': SECRET });
    const before = await editor.diagnostics('b/main.tf');
    editor.onDisk({ 'a/breakwater.yaml': '\nversion: {}\n' }, false);
    expect(await editor.filesWithDiagnostics()).toEqual(['a/breakwater.yaml', 'b/main.tf']);
    expect(await editor.diagnostics('a/breakwater.yaml')).toMatchObject([{ range: { start: { line: 1 } } }]);
    expect(await editor.diagnostics('b/main.tf')).toEqual(before);
    expect(await editor.request('breakwater/overview', {})).toMatchObject({ files: 3, findings: 1, skipped: 1 });
    expect(breakwater(join(editor.root, 'b'), 'check')).toMatchObject({ status: 1, stderr: '' });
  });

  test.each([[['.']], [[]]])('leaves no warning on a file that was open during a mistake, in %j', async (folders) => {
    const editor = await startEditor({ 'breakwater.yaml': 'version: {}\n', 'main.tf': OLD }, { folders });
    editor.open('main.tf');
    expect(await editor.codes('main.tf')).toEqual(['skipped']);
    editor.close('main.tf');
    expect(await editor.codes('main.tf')).toEqual([]);
    editor.onDisk({ 'breakwater.yaml': 'versions: {}\n' }, false);
    expect(await editor.filesWithDiagnostics()).toEqual([]);
  });

  test('under the name breakwater.yml is marked until it is renamed', async () => {
    const root = temporaryFolder({ 'breakwater.yml': 'exclude: [a/]\n', 'a/main.tf': SECRET, 'b/main.tf': SECRET });
    const editor = await startWatching(root);
    expect(await editor.filesWithDiagnostics()).toEqual(['breakwater.yml']);
    expect((await editor.diagnostics('breakwater.yml'))[0]!.message).toContain('only from breakwater.yaml');
    editor.watch(() => renameSync(join(root, 'breakwater.yml'), join(root, 'breakwater.yaml')));
    expect(await editor.filesWithDiagnostics()).toEqual(['b/main.tf']);
  });
});

test('an untracked lock file, which stands in at HEAD too, is followed', async () => {
  const root = temporaryFolder({ 'main.tf': versions('>= 4.0') + NAT });
  commitAll(root);
  writeFolder(root, { '.terraform.lock.hcl': lock('4.84.0') });
  const editor = await startWatching(root);
  editor.write({ '.terraform.lock.hcl': lock('5.12.0') });
  await editor.expectFresh();
});

test('a directory that is replaced, and reported only as changed, is read again', async () => {
  const root = temporaryFolder({ 'a/main.tf': OLD + SECRET, 'a/.terraform.lock.hcl': lock('4.84.0') });
  const editor = await startWatching(root);
  editor.watch(() => {
    rmSync(join(root, 'a'), { recursive: true });
    writeFolder(root, { 'a/main.tf': SECRET, 'a/.terraform.lock.hcl': lock('5.12.0') });
  });
  expect(await severities(editor, 'a/main.tf')).toEqual([ERROR]);
});

test('an open file that is deleted on disk still counts in its module', async () => {
  const editor = await startWatching(temporaryFolder({ 'versions.tf': NEW, 'main.tf': SECRET }));
  editor.open('versions.tf');
  await editor.idle();
  editor.remove('versions.tf');
  expect(await severities(editor, 'main.tf')).toEqual([ERROR]);
  editor.close('versions.tf');
  expect(await severities(editor, 'main.tf')).toEqual([WARNING]);
});

test('a client that names its folder only as rootUri has it checked', async () => {
  const editor = new Editor(temporaryFolder({ 'main.tf': SECRET }));
  try {
    await editor.send('initialize', { processId: null, capabilities: {}, rootUri: editor.uri('.') });
    editor.notify('initialized', {});
    expect(await editor.filesWithDiagnostics()).toEqual(['main.tf']);
  } finally {
    editor.stop();
  }
});
