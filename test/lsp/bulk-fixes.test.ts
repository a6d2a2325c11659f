import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withBox } from '../../server/src/protocol';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { command, commitAll, startEditor } from './client';
import { allRows, linesOf, ticking, withEverything } from './rows';
import {
  CLUSTER,
  fixedQueueService,
  LOCATION_RULE,
  NAT,
  OPERATOR,
  queueService,
  SECRET,
  TAINT,
  versions,
} from './samples';

const INFRA = { 'versions.tf': versions('~> 4.50'), 'secret.tf': SECRET, 'nat.tf': NAT, 'cluster.tf': CLUSTER };
const GOOGLE_5 = { dependency: 'google', version: '5' };

const UPGRADE = { scope: {}, target: GOOGLE_5 };
const LOCK = 'provider "registry.terraform.io/hashicorp/google" {\n  version = "4.50.0"\n}\n';

/** The files after the command has run on a copy. */
function afterCommand(files: Record<string, string>, ...flags: string[]) {
  const folder = temporaryFolder(files);
  command(folder, 'fix', ...flags);
  return readFolder(folder);
}

describe('Fix Workspace', () => {
  test('has a box only for fixes that the pin accepts, and ticks the safe ones', async () => {
    const editor = await startEditor({ ...INFRA, 'pool.tf': TAINT });
    const { rows, message } = await editor.preview({ scope: {} });
    expect(linesOf(rows, 2)).toMatchInlineSnapshot(`
      [
        "[x] Safe fixes | 1",
        "  [x] GKE: taint of a node pool must be written as blocks | 1",
        "Changed defaults | 2",
        "  Cloud NAT: endpoint-independent mapping is now off by default | 1",
        "  GKE: new clusters are VPC-native by default | 1",
        "Needs a newer version | 2",
        "  Secret Manager: automatic became an auto block | 1",
        "  GKE: clusters are protected from deletion by default | 1",
      ]
    `);
    expect(message).toBe('Fixes 2 findings, changing 2 files.');
  });

  test('with every box ticked it writes nothing that the pin rejects', async () => {
    const editor = await startEditor(INFRA);
    await editor.bulk(await withEverything(editor, { scope: {} }, 'old'));
    expect(editor.text('secret.tf')).toBe(SECRET);
    expect(editor.text('cluster.tf')).not.toContain('deletion_protection');
    expect(readFolder(editor.root)).toEqual(afterCommand(INFRA, '--review', '--prefer', 'old'));
  });

  test('works on unsaved text, and leaves the disk to the editor', async () => {
    const editor = await startEditor({ 'a.yaml': fixedQueueService() });
    editor.open('a.yaml', `# Unsaved.\n${queueService()}`);
    editor.open('new.yaml', queueService());
    const { message, files } = await editor.bulk({ scope: {} });
    expect(message).toBe('Fixed 2 findings, changing 2 files; not everything could be checked.');
    expect(files.map(({ saved }) => saved)).toEqual([fixedQueueService(), undefined]);
    expect(editor.text('a.yaml')).toBe(`# Unsaved.\n${fixedQueueService()}`);
    expect(readFolder(editor.root)).toEqual({ 'a.yaml': fixedQueueService() });
  });

  test('no box takes a part of a fix that edits two files', async () => {
    const editor = await startEditor(OPERATOR);
    const boxes = allRows((await editor.preview({ scope: {} })).rows).flatMap(({ box }) => box ?? []);
    const counts = [];
    for (const box of boxes) {
      const { files } = await editor.preview({ scope: {}, choices: withBox({}, box, false) });
      counts.push(files.length);
    }
    expect(boxes.length).toBeGreaterThan(2);
    expect(counts).toContain(0);
    expect(counts).not.toContain(1);
  });

  test('leaves one finding of a rule as it is if its box is cleared', async () => {
    const editor = await startEditor({ 'a.yaml': `${queueService('one')}---\n${queueService('two')}` });
    const request = await ticking(editor, { scope: {} }, 'a.yaml:15', false);
    expect(linesOf((await editor.preview(request)).rows, 1)[0]).toBe('[ ] Safe fixes | 1 of 2');
    await editor.bulk(request);
    expect(editor.text('a.yaml')).toBe(`${fixedQueueService('one')}---\n${queueService('two')}`);
  });

  test.each([
    ['a skipped file', { 'b.yaml': `${queueService()}  oops: [\n` }, '1 finding is left'],
    [
      'a mistake in one breakwater.yaml',
      { 'b/breakwater.yaml': 'exlude: []\n', 'b/b.yaml': queueService() },
      'not everything could be checked',
    ],
  ])('goes on beside %s, and never calls the workspace clean', async (_, files, rest) => {
    const editor = await startEditor({ 'a.yaml': queueService(), ...files });
    await editor.idle();
    const { message, details, warning } = await editor.bulk({ scope: {} });
    expect(message).toBe(`Fixed 1 finding, changing 1 file; ${rest}.`);
    expect(details).toContain('1 file was not checked in full.');
    expect(warning).toBe(true);
  });

  test('leaves a closed file that mixes line ends to the command, and says so', async () => {
    const editor = await startEditor({ 'a.yaml': queueService().replace('\n', '\r\n') });
    const { files, rows } = await editor.preview({ scope: {} });
    expect(files).toEqual([]);
    expect(linesOf(rows, 2)[1]).toMatch(/a\.yaml mixes line ends.*"breakwater fix"/);
  });

  test('edits a linked file once, and nothing outside the workspace', async () => {
    const root = temporaryFolder({ 'work/a.yaml': queueService(), 'outside.yaml': queueService() });
    symlinkSync('a.yaml', join(root, 'work/link.yaml'));
    symlinkSync('../outside.yaml', join(root, 'work/out.yaml'));
    const editor = await startEditor(root, { folders: ['work'] });
    editor.open('work/link.yaml');
    editor.open('outside.yaml');
    const { files, details } = await editor.bulk({ scope: {} });
    expect(files.map(({ uri }) => editor.name(uri))).toEqual(['work/link.yaml']);
    expect(details.join(' ')).toContain('out.yaml is outside the workspace');
  });
});

test('Fix File applies the safe fixes of one file', async () => {
  const editor = await startEditor({
    ...INFRA,
    'both.tf': SECRET.replace('"token" {', '"b" {') + NAT.replace('"egress" {', '"b" {'),
  });
  const { files, message } = await editor.bulk({ scope: { uri: editor.uri('both.tf') } });
  expect(files.map(({ uri }) => editor.name(uri))).toEqual(['both.tf']);
  expect(message).toBe('Fixed 1 finding, changing 1 file; 1 finding is left in this file.');
});

describe('Upgrade Workspace', () => {
  test('offers each upgrade that a module has yet to make, and marks the next', async () => {
    const editor = await startEditor({ ...INFRA, 'new/main.tf': versions('~> 5.10') + NAT });
    const choices = await editor.request('breakwater/targets', { scope: {} });
    expect(choices[0]).toMatchObject({
      upgrade: 'google-5',
      description: expect.stringContaining('the next upgrade'),
      detail: expect.stringMatching(/^Upgrades 1 root from 4\.50 to 5\.45/),
    });
    expect(choices.every(({ target }) => target.dependency === 'google')).toBe(true);
  });

  test('lists the next upgrades first, and says which releases must be rolled out on the way', async () => {
    const settings = 'versions:\n  aso: 2.0.0-beta.3\n';
    const editor = await startEditor({ ...INFRA, 'aso/a.yaml': queueService(), 'aso/breakwater.yaml': settings });
    const choices = await editor.request('breakwater/targets', { scope: {} });
    expect(choices.slice(0, 2).map(({ upgrade }) => upgrade)).toEqual(['aso-2.0.0-beta.4', 'google-5']);
    expect(choices[0]!.detail).not.toContain('Roll out');
    const { detail } = choices.find(({ upgrade }) => upgrade === 'aso-2.0.0')!;
    expect(detail).toMatch(/Roll out 2\.0\.0-beta\.4.* on the way$/);
  });

  test('does not list the versions of roots that differ', async () => {
    const editor = await startEditor({ 'a/main.tf': versions('4.20.0') + NAT, 'b/main.tf': SECRET });
    expect((await editor.request('breakwater/targets', { scope: {} }))[0]!.detail).toBe('Upgrades 2 roots to 5.45.2');
  });

  test('ticks what fix --bump does, and counts as the command does', async () => {
    const files = { ...INFRA, '.terraform.lock.hcl': LOCK };
    const editor = await startEditor(files);
    const { message } = await editor.bulk(UPGRADE);
    expect(readFolder(editor.root)).toEqual(afterCommand(files, '--to', 'google=5', '--bump'));
    expect(message).toBe(
      'Fixed 2 findings and raised the version, changing 3 files; 2 findings are left for this upgrade.',
    );
    expect(command(temporaryFolder(files), 'fix', '--to', 'google=5', '--bump')).toContain(
      'Fixed 2 findings, changing 3 files.',
    );
  });

  test.each(['old', 'new'] as const)('with every box ticked it does what --review --prefer %s does', async (prefer) => {
    const editor = await startEditor(INFRA);
    await editor.bulk(await withEverything(editor, UPGRADE, prefer));
    expect(readFolder(editor.root)).toEqual(
      afterCommand(INFRA, '--to', 'google=5', '--bump', '--review', '--prefer', prefer),
    );
    expect(editor.text('nat.tf')).toContain(`enable_endpoint_independent_mapping = ${prefer === 'old'}`);
  });

  test('keeps the undecided findings up afterwards, without git', async () => {
    const editor = await startEditor(INFRA);
    await editor.bulk(UPGRADE);
    expect(await editor.codes('cluster.tf')).toContain('google-5/gke-deletion-protection');
  });

  test('keeps the pin, and the fixes that need it, while a safe fix that it needs is left out', async () => {
    const editor = await startEditor({ ...INFRA, 'pool.tf': TAINT });
    const request = await ticking(editor, UPGRADE, 'taint', false);
    expect((await editor.preview(request)).message).toMatch(/stays\. It needs the fix of .* at pool\.tf:3/);
    expect(await editor.bulk(request)).toMatchObject({
      warning: true,
      message: expect.stringContaining('the version stays'),
    });
    expect([editor.text('versions.tf'), editor.text('secret.tf')]).toEqual([INFRA['versions.tf'], SECRET]);
  });

  test('names what an earlier upgrade has left open', async () => {
    const root = temporaryFolder(INFRA);
    commitAll(root);
    const editor = await startEditor(root);
    await editor.bulk(UPGRADE);
    const { message, details } = await editor.bulk({ scope: {}, target: { dependency: 'google', version: '7' } });
    expect(message).toContain('2 findings are left');
    expect(details).toContainEqual(
      expect.stringMatching(/^Left: GKE: clusters are protected.*GKE: new clusters are VPC-native/),
    );
  });

  test('on one root leaves the roots below it', async () => {
    const editor = await startEditor({
      'a/main.tf': versions('~> 4.50') + SECRET,
      'a/b/main.tf': versions('~> 4.50') + SECRET,
    });
    const { files } = await editor.bulk({ scope: { roots: [editor.uri('a')] }, target: GOOGLE_5 });
    expect(files.map(({ uri }) => editor.name(uri))).toEqual(['a/main.tf']);
  });
});

describe('between a preview and Apply', () => {
  const FILES = { 'prod/versions.tf': versions('5.45.0'), 'prod/main.tf': SECRET, 'prod/outputs.tf': '' };
  const previewed = async () => {
    const editor = await startEditor(FILES);
    const preview = await editor.preview({ scope: {} });
    return { editor, apply: () => editor.apply({ scope: {} }, preview) };
  };

  test('a branch with another pin is refused, even if no watcher reports it', async () => {
    const { editor, apply } = await previewed();
    writeFolder(editor.root, { 'prod/versions.tf': versions('4.20.0') });
    await expect(apply()).rejects.toThrow(
      'Nothing was applied: Google provider in prod has gone from 5.45 to 4.20 since the preview.',
    );
    expect(editor.text('prod/main.tf')).toBe(SECRET);
  });

  test.each([
    ['an edit of a file to fix', 'prod/main.tf', `# New.\n${SECRET}`],
    ['a new finding', 'prod/outputs.tf', TAINT],
  ])('%s is refused, and the file is named', async (_, name, text) => {
    const { editor, apply } = await previewed();
    editor.open(name, text);
    await expect(apply()).rejects.toThrow(`${name} or its fixes have changed`);
  });

  test('an edit that changes no fix is taken in, and so is a second preview', async () => {
    const { editor, apply } = await previewed();
    editor.open('prod/outputs.tf', '# New.\n');
    await editor.preview({ scope: {}, target: { dependency: 'google', version: '7' } });
    await apply();
    expect(editor.text('prod/main.tf')).toContain('auto {}');
    await expect(apply(), 'but not twice').rejects.toThrow('Nothing was applied');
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
    await editor.plan();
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
    expect(editor.messages).toEqual([
      expect.stringMatching(/^Fixed 1 finding/),
      expect.stringMatching(/^Fixed .* raised the version.*Now run: terraform init -upgrade/),
    ]);
  });

  test('is told what is wrong with its argument', async () => {
    const editor = await startEditor(INFRA);
    await expect(apply(editor, { to: 'google' })).rejects.toThrow('DEPENDENCY=VERSION');
    await expect(apply(editor, { uri: 1 })).rejects.toThrow('"uri" as a string');
    await expect(apply(editor, { to: 'gogle=5' })).rejects.toThrow('Unknown dependency "gogle"');
  });
});
