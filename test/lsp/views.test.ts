import { describe, expect, test, vi } from 'vitest';
import { CHANGED, type OverviewChange, type TreeNode } from '../../server/src/protocol';
import { command, startEditor, type Editor } from './client';
import { fixedQueueService, LOCATION_RULE, NAT, queueService, SECRET, versions } from './samples';

const children = (editor: Editor, parent?: TreeNode) => editor.request('breakwater/tree', { parent });
const lines = (nodes: TreeNode[]) => nodes.map(({ label, description }) => `${label} | ${description}`);

describe('the tree', () => {
  const FILES = {
    'east/a.yaml': `${queueService('one')}---\n${queueService('two')}`,
    'west/a.yaml': queueService(),
    'infra/main.tf': versions('~> 4.84') + NAT + SECRET,
  };

  test('goes from upgrade to module, rule and finding, with counts', async () => {
    const editor = await startEditor(FILES);
    await editor.idle();
    const upgrades = await children(editor);
    expect(lines(upgrades)).toEqual([
      expect.stringMatching(/^A.* 2\.0\.0-beta\.4 \| 3 findings$/),
      expect.stringMatching(/Google provider 5\.0 \| 2 findings$/),
      'Not checked | 1 dependency of unknown version',
    ]);
    const modules = await children(editor, upgrades[0]);
    expect(lines(modules)).toEqual(['east | 2 · version unknown', 'west | 1 · version unknown']);
    const rules = await children(editor, modules[0]);
    expect(rules).toMatchObject([{ description: '2', tooltip: expect.stringContaining(LOCATION_RULE) }]);
    expect((await children(editor, rules[0])).map(({ label }) => label)).toEqual(['a.yaml:6', 'a.yaml:15']);

    const [infra] = await children(editor, upgrades[1]);
    expect(infra).toMatchObject({ description: '2 · version 4.x', severity: 'warning', upgradable: true });
    expect((await children(editor, infra)).map(({ severity }) => severity)).toEqual(['warning', 'information']);
  });

  test('is redrawn for a new version, but not for opening a file or an edit that moves nothing', async () => {
    const editor = await startEditor(FILES, { initializationOptions: { overview: true } });
    const changes: OverviewChange[] = [];
    editor.connection.onNotification(CHANGED, (change: OverviewChange) => void changes.push(change));
    const redraws = async (act: () => void) => {
      act();
      await editor.idle();
      // A task is always announced, so whatever came before it has been heard by then.
      const heard = changes.length;
      editor.notify('workspace/didChangeConfiguration', {});
      await vi.waitUntil(() => changes.length > heard, { timeout: 60_000 });
      return changes.splice(0).some(({ tree }) => tree);
    };
    const [name, text] = ['infra/main.tf', FILES['infra/main.tf']];
    expect(await redraws(() => undefined)).toBe(true);
    expect(await redraws(() => editor.open(name))).toBe(false);
    expect(await redraws(() => editor.type(name, `${text}# More.\n`))).toBe(false);
    expect(await redraws(() => editor.type(name, text.replace('~> 4.84', '4.85.0')))).toBe(true);
  });

  test.each([
    ['upgrade', 0, 3],
    ['module', 1, 2],
    ['rule', 2, 2],
    ['finding', 3, 1],
  ])('fixes no more than the chosen %s', async (kind, depth, fixed) => {
    const editor = await startEditor(FILES);
    await editor.idle();
    let node: TreeNode | undefined;
    for (let level = 0; level <= depth; level++) [node] = await children(editor, node);
    expect(node).toMatchObject({ kind, fixable: true });
    await editor.bulk({ scope: node!.scope });
    await editor.idle();
    expect((await editor.request('breakwater/overview', {})).findings).toBe(5 - fixed);
    expect(editor.text('east/a.yaml')).toContain(fixedQueueService('one'));
  });
});

describe('the module’s version', () => {
  const status = (editor: Editor, name: string) =>
    editor.request('breakwater/moduleStatus', { uri: editor.uri(name) }).then(({ statuses }) => statuses);
  const set = async (editor: Editor, name: string, dependency: string, version?: string) =>
    editor.applyEdit(
      (await editor.request('breakwater/setVersion', { uri: editor.uri(name), dependency, version })).edit,
    );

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

test('the plan is the command’s', async () => {
  const editor = await startEditor({
    'deploy/a.yaml': queueService(),
    'infra/main.tf': versions('~> 4.84') + SECRET + NAT,
  });
  expect((await editor.request('breakwater/plan', {})).trim()).toBe(command(editor.root, 'plan').trim());
});
