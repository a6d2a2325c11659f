import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { command, commitAll, startEditor } from './client';
import { CLUSTER, fixedQueueService, LOCATION_RULE, NAT, OPERATOR, queueService, SECRET, versions } from './samples';

const INFRA = { 'versions.tf': versions('~> 4.50'), 'secret.tf': SECRET, 'nat.tf': NAT, 'cluster.tf': CLUSTER };
const GOOGLE_5 = { dependency: 'google', version: '5' };

describe('Fix Workspace', () => {
  test('ticks the safe fixes, and lists those that need review or the bump unticked, each by its title', async () => {
    const editor = await startEditor(INFRA);
    const { edits, message } = await editor.bulk({ scope: {} });
    const ticks = (label: RegExp) => [
      ...new Set(edits.filter((edit) => label.test(edit.label)).map(({ ticked }) => ticked)),
    ];
    expect(ticks(/enable_endpoint_independent_mapping/)).toEqual([true]);
    expect(ticks(/`auto`.*\(needs provider 4\.84\)/)).toEqual([false]);
    expect(editor.text('secret.tf')).toBe(SECRET);
    expect(message).toMatch(
      /^Applied \d fix(es)? in \d files?\. \d findings are left: .*once Google provider is upgraded/,
    );
  });

  test('with everything ticked it leaves nothing that has a fix', async () => {
    const editor = await startEditor(INFRA);
    await editor.bulk({ scope: {} }, () => true);
    expect(editor.text('secret.tf')).toContain('auto {}');
    expect(await editor.codes('secret.tf')).toEqual([]);
    expect(await editor.codes('nat.tf')).toEqual([]);
  });

  test('works on unsaved text, and leaves the disk to the editor', async () => {
    const editor = await startEditor({ 'a.yaml': fixedQueueService() });
    editor.open('a.yaml', `# Unsaved.\n${queueService()}`);
    editor.open('new.yaml', queueService());
    expect((await editor.bulk({ scope: {} })).message).toBe(
      'Applied 2 fixes in 2 files. No findings are left. Not checked: 1 dependency of unknown version.',
    );
    expect(editor.text('a.yaml')).toBe(`# Unsaved.\n${fixedQueueService()}`);
    expect(readFolder(editor.root)).toEqual({ 'a.yaml': fixedQueueService() });
  });

  test('says when half of a fix was accepted, and offers the rest', async () => {
    const [half, whole] = [await startEditor(OPERATOR), await startEditor(OPERATOR)];
    const summary = await half.bulk({ scope: {} }, (_, name) => name === 'api/v1/basket.go');
    expect(summary).toMatchObject({
      warning: true,
      message: expect.stringMatching(/^Only a part of “.+” was applied/),
    });
    half.accept(summary.completion, () => true);
    expect(await whole.bulk({ scope: {} })).toMatchObject({ warning: false, completion: [] });
    expect(readFolder(half.root)).toEqual(readFolder(whole.root));
  });

  test('says when a file came out unlike anything that it proposed', async () => {
    const editor = await startEditor({ 'a.yaml': queueService() });
    const { id } = await editor.request('breakwater/proposeFixes', { scope: {} });
    const summary = await editor.request('breakwater/concludeFixes', {
      id,
      texts: { [editor.uri('a.yaml')]: 'a: 1\n' },
    });
    expect(summary).toMatchObject({ warning: true, message: expect.stringContaining('a.yaml is not as the preview') });
  });

  test('never calls a workspace with a skipped file clean', async () => {
    const editor = await startEditor({ 'a.yaml': queueService(), 'b.yaml': `${queueService()}  oops: [\n` });
    const { message, warning } = await editor.bulk({ scope: {} });
    expect(message).toContain('1 file was not checked in full.');
    expect(message).not.toContain('No findings');
    expect(warning).toBe(true);
  });

  test('leaves a closed file that mixes line ends to the command, and says so', async () => {
    const editor = await startEditor({ 'a.yaml': queueService().replace('\n', '\r\n') });
    const { files, message } = await editor.bulk({ scope: {} });
    expect(files).toEqual([]);
    expect(message).toMatch(/a\.yaml mixes line ends.*"breakwater fix"/);
  });

  test('edits a linked file once, and nothing outside the workspace', async () => {
    const root = temporaryFolder({ 'work/a.yaml': queueService(), 'outside.yaml': queueService() });
    symlinkSync('a.yaml', join(root, 'work/link.yaml'));
    symlinkSync('../outside.yaml', join(root, 'work/out.yaml'));
    const editor = await startEditor(root, { folders: ['work'] });
    editor.open('work/link.yaml');
    editor.open('outside.yaml');
    const { files, message } = await editor.bulk({ scope: {} });
    expect(files.map(({ uri }) => editor.name(uri))).toEqual(['work/link.yaml']);
    expect(message).toContain('out.yaml is outside the workspace');
  });
});

test('Fix File applies the safe fixes of one file', async () => {
  const editor = await startEditor({
    ...INFRA,
    'both.tf': SECRET.replace('"token" {', '"b" {') + NAT.replace('"egress" {', '"b" {'),
  });
  const { files, edits, message } = await editor.bulk({ scope: { uri: editor.uri('both.tf') }, safeOnly: true });
  expect(files.map(({ uri }) => editor.name(uri))).toEqual(['both.tf']);
  expect(edits.every(({ ticked }) => ticked)).toBe(true);
  expect(message).toBe(
    'Applied 1 fix in 1 file. 1 finding is left in this file: 1 can be fixed once Google provider is upgraded.',
  );
});

describe('Upgrade Workspace', () => {
  test('offers each upgrade that a module has yet to make, and marks the next', async () => {
    const editor = await startEditor({ ...INFRA, 'new/main.tf': versions('~> 5.10') + NAT });
    const choices = await editor.request('breakwater/targets', { scope: {} });
    expect(choices[0]).toMatchObject({
      upgrade: 'google-5',
      description: expect.stringContaining('the next upgrade'),
      detail: expect.stringMatching(/^Upgrades 1 root from 4\.x to 5\.45/),
    });
    expect(choices.every(({ target }) => target.dependency === 'google')).toBe(true);
  });

  test('lists the next upgrades first, and says which releases must be rolled out on the way', async () => {
    const settings = 'versions:\n  aso: 2.0.0-beta.3\n';
    const editor = await startEditor({ ...INFRA, 'aso/a.yaml': queueService(), 'aso/breakwater.yaml': settings });
    const choices = await editor.request('breakwater/targets', { scope: {} });
    expect(choices.slice(0, 2).map(({ upgrade }) => upgrade)).toEqual(['aso-2.0.0-beta.4', 'google-5']);
    expect(choices[0]!.detail).not.toContain('Roll out');
    const { detail, target } = choices.find(({ upgrade }) => upgrade === 'aso-2.0.0')!;
    expect(detail).toMatch(/Roll out 2\.0\.0-beta\.4.* on the way$/);
    expect(await editor.bulk({ scope: {}, target })).toMatchObject({
      warning: true,
      message: expect.stringMatching(/Roll out .* 2\.0\.0-beta\.4 on the way\. /),
    });
  });

  test('ticks what fix --bump does, and names the command that refreshes the lock file', async () => {
    const files = {
      ...INFRA,
      '.terraform.lock.hcl': 'provider "registry.terraform.io/hashicorp/google" {\n  version = "4.50.0"\n}\n',
    };
    const editor = await startEditor(files);
    const { edits, message, commands } = await editor.bulk({ scope: {}, target: GOOGLE_5 });
    const folder = temporaryFolder(files);
    command(folder, 'fix', '--to', 'google=5', '--bump');
    expect(readFolder(editor.root)).toEqual(readFolder(folder));
    expect(editor.text('versions.tf')).toBe(versions('~> 5.45'));
    expect(edits.filter(({ ticked }) => !ticked).every(({ label }) => label.startsWith('Needs review: '))).toBe(true);
    expect(message).toMatch(/^Raised the version in 1 root\. .* after review/);
    expect(commands).toEqual([expect.stringContaining('terraform init -upgrade')]);
  });

  test('keeps the undecided findings up afterwards, without git', async () => {
    const editor = await startEditor(INFRA);
    await editor.bulk({ scope: {}, target: GOOGLE_5 }, (_, name) => name === 'versions.tf');
    expect(await editor.codes('nat.tf')).toEqual([expect.stringMatching(/^google-5\//)]);
  });

  test('warns when the fixes are accepted and the pin is not', async () => {
    const editor = await startEditor(INFRA);
    const summary = await editor.bulk({ scope: {}, target: GOOGLE_5 }, (_, name) => name === 'secret.tf');
    expect(summary).toMatchObject({ warning: true, message: expect.stringContaining('The version was not raised') });
  });

  test('on one module leaves the modules below it', async () => {
    const editor = await startEditor({
      'a/main.tf': versions('~> 4.50') + SECRET,
      'a/b/main.tf': versions('~> 4.50') + SECRET,
    });
    const { files } = await editor.bulk({ scope: { module: editor.uri('a') }, target: GOOGLE_5 });
    expect(files.map(({ uri }) => editor.name(uri))).toEqual(['a/main.tf']);
  });
});

describe('the comparison with HEAD', () => {
  const bumped = async (options = {}) => {
    const root = temporaryFolder(INFRA);
    commitAll(root);
    const editor = await startEditor(root, options);
    editor.onDisk({ 'versions.tf': versions('~> 5.45') }, false);
    return editor;
  };

  test('keeps silent changes up from raising a pin until it is committed', async () => {
    const editor = await bumped();
    expect(await editor.codes('nat.tf')).toEqual([expect.stringMatching(/^google-5\//)]);
    commitAll(editor.root);
    editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uri('.git/logs/HEAD'), type: 2 }] });
    expect(await editor.codes('nat.tf')).toEqual([]);
  });

  test('waits until the workspace is trusted, and until then git is never run', async () => {
    const trace = join(temporaryFolder({ trace: '' }), 'trace');
    const editor = await bumped({
      initializationOptions: { trusted: false },
      env: { ...process.env, GIT_TRACE: trace },
    });
    expect(await editor.codes('nat.tf')).toEqual([]);
    await editor.request('breakwater/plan', {});
    expect(readFileSync(trace, 'utf8')).toBe('');
    editor.notify('breakwater/trusted', {});
    expect(await editor.codes('nat.tf')).toHaveLength(1);
    expect(readFileSync(trace, 'utf8')).toContain('rev-parse');
  });

  test('can be turned off', async () => {
    expect(await (await bumped({ settings: { compareWithHead: false } })).codes('nat.tf')).toEqual([]);
  });
});

describe('a client without a preview', () => {
  const apply = (editor, argument?: object) =>
    editor.send('workspace/executeCommand', {
      command: 'breakwater.applySafeFixes',
      arguments: argument && [argument],
    });

  test('gets the safe fixes through a command', async () => {
    const editor = await startEditor(
      { ...INFRA, 'a.yaml': queueService(), 'b.yaml': queueService() },
      { capabilities: {} },
    );
    await apply(editor, { uri: editor.uri('a.yaml') });
    expect([await editor.codes('a.yaml'), await editor.codes('b.yaml')]).toEqual([[], [LOCATION_RULE]]);
    await apply(editor, { to: 'google=5' });
    expect(editor.text('versions.tf')).toBe(versions('~> 5.45'));
    expect(editor.messages).toEqual([expect.stringMatching(/^Applied 1 fix/), expect.stringMatching(/^Raised/)]);
  });

  test('is told what is wrong with its argument', async () => {
    const editor = await startEditor(INFRA);
    await expect(apply(editor, { to: 'google' })).rejects.toThrow('DEPENDENCY=VERSION');
    await expect(apply(editor, { uri: 1 })).rejects.toThrow('"uri" as a string');
    await expect(apply(editor, { to: 'gogle=5' })).rejects.toThrow('Unknown dependency "gogle"');
  });
});
