import { describe, expect, test } from 'vitest';
import { addFollowUps } from '../../server/src/protocol';
import { aso, resourceGroup, scaleSet } from '../cli/samples';
import { temporaryFolder } from '../support/temporary';
import { AS_EXTENSION, commitAll, startEditor } from './client';
import { linesOf, rowAt, viewOf } from './rows';
import { OPERATOR, SECRET, versions } from './samples';

const FILES = { ...aso('2.0.0-beta.3'), 'pool.yaml': scaleSet() };
const upgradeTo = (dependency: string, version: string) => ({ scope: {}, target: { dependency, version } });
const UPGRADE = upgradeTo('aso', '2.0.0-beta.4');

async function startInRepository(files: Record<string, string>) {
  const root = temporaryFolder(files);
  commitAll(root);
  return startEditor(root, AS_EXTENSION);
}

/** The rows of one stage of the only root. */
async function stage(editor, label: string): Promise<string[]> {
  const lines = await viewOf(editor);
  const start = lines.findIndex((line) => line.startsWith(`  ${label}`));
  const rest = start === -1 ? [] : lines.slice(start + 1);
  return rest
    .slice(
      0,
      [...rest, ''].findIndex((line) => !line.startsWith('    ')),
    )
    .map((line) => line.trim());
}

test('an upgrade says before Apply what it takes to roll out, and the plan still has the runbook afterwards', async () => {
  const editor = await startInRepository(FILES);
  const before = await stage(editor, 'Roll out first');
  expect(before).toContain('Save and delete the objects that cannot be converted | before 2.0.0-beta.4');
  const { message, rows } = await editor.preview(UPGRADE);
  expect(message).toContain('Before you roll this out: Save and delete');
  expect(linesOf(rows, 1)[0]).toMatch(/^Roll out first/);

  expect((await editor.bulk(UPGRADE)).warning).toBe(true);
  expect(editor.text('pool.yaml')).toContain('armId');
  expect(await stage(editor, 'Roll out first')).toEqual(before);
  expect(await editor.plan()).toMatch(/## Azure Service Operator 2\.0\.0-beta\.4[^]*kubectl delete \S+\/workers/);
});

test('without git, the plan keeps the runbook that was built before the fixes', async () => {
  const editor = await startEditor(FILES);
  await editor.bulk(UPGRADE);
  expect(await editor.plan()).toMatch(/as they were before the fixes[^]*kubectl delete \S+\/workers/);
});

test('each stop on the way to a later release is in the view, in order', async () => {
  const editor = await startInRepository(FILES);
  await editor.bulk(upgradeTo('aso', '2.4'));
  expect(await stage(editor, 'Roll out first')).toMatchInlineSnapshot(`
    [
      "Save and delete the objects that cannot be converted | before 2.0.0-beta.4",
      "Create those objects again | after 2.0.0-beta.4",
      "Roll out 2.0.0-beta.4 on the way",
      "Roll out 2.0.0-beta.5 on the way",
      "Bring the cluster to beta.5 | before 2.0",
      "Clear the stored alpha versions | before 2.0",
      "Roll out 2.3 on the way",
      "Clear the stored beta versions | before 2.4",
      "Deploy the fixed files | before 2.4",
    ]
  `);
});

describe('the command that refreshes a lock file', () => {
  const TERRAFORM = { 'main.tf': versions('4.50.0') + SECRET };
  const INIT = 'terraform init -upgrade';
  const upgraded = async (files: Record<string, string> = TERRAFORM, request = upgradeTo('google', '5')) => {
    const editor = await startInRepository(files);
    await editor.bulk(request);
    return editor;
  };

  test.each([
    [INIT, TERRAFORM, upgradeTo('google', '5')],
    ['go mod tidy', OPERATOR, upgradeTo('controller-runtime', '0.20')],
  ])('`%s` stays in the view and the plan until the commit, also in a new window', async (line, files, request) => {
    const { root, followUps } = await upgraded(files, request);
    const editor = await startEditor(root);
    await editor.keep(JSON.parse(JSON.stringify(followUps)));
    expect(await rowAt(editor, /./, 'After the bump', line)).toMatchObject({ actions: { copy: line } });
    expect(await editor.plan()).toMatch(new RegExp(`## Still to do[^#]*${line}`));

    commitAll(root);
    editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uri('.git/HEAD'), type: 2 }] });
    expect(await stage(editor, 'After the bump')).toEqual([]);
    expect(await editor.plan()).not.toContain('Still to do');
    await editor.keep(editor.followUps);
    expect(editor.followUps.runs).toEqual([]);
  });

  test('goes when it is dismissed', async () => {
    const editor = await upgraded();
    const { actions } = await rowAt(editor, /./, 'After the bump', INIT);
    await editor.keep({ ...editor.followUps, dismissed: actions!.dismiss! });
    expect(await stage(editor, 'After the bump')).toEqual([]);
  });

  test('goes when the files are put back, and returns with the fixes', async () => {
    const editor = await upgraded();
    const fixed = editor.text('main.tf');
    editor.onDisk(TERRAFORM, false);
    expect(await stage(editor, 'After the bump')).toEqual([]);
    editor.onDisk({ 'main.tf': fixed }, false);
    expect(await stage(editor, 'After the bump')).toEqual([INIT]);
  });
});

test('a single fix says in its title and hover that it has steps, which then stay in the view', async () => {
  const editor = await startInRepository({ ...aso('2.3.0'), 'group.yaml': resourceGroup('v1beta') });
  const [fix, ...others] = await editor.actions('group.yaml', 'v1beta');
  expect(fix?.title).toBe('Change to `v1api20200601` (has rollout steps, see the plan)');
  expect(
    others.map(({ kind }) => kind),
    'a save leaves it alone',
  ).not.toContain('source.fixAll.breakwater');
  expect(await editor.hover('group.yaml', 'apiVersion')).toContain('**Before the bump: Deploy the fixed files.**');

  const { edit, command } = await editor.send<typeof fix & object>('codeAction/resolve', fix!);
  editor.applyEdit(edit!);
  await editor.keep(addFollowUps(editor.followUps, { runs: command!.arguments!, accepted: {} }));
  expect(await stage(editor, 'Roll out first')).toContain('Deploy the fixed files | before 2.4');
});
