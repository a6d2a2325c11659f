import { expect, test } from 'vitest';
import { aso, resourceGroup, scaleSet } from '../cli/samples';
import { temporaryFolder } from '../support/temporary';
import { commitAll, startEditor } from './client';

const FILES = { ...aso('2.0.0-beta.3'), 'pool.yaml': scaleSet() };
const UPGRADE = { scope: {}, target: { dependency: 'aso', version: '2.0.0-beta.4' } };

test('an upgrade says first what it takes to roll out, and Show Plan still has the runbook', async () => {
  const root = temporaryFolder(FILES);
  commitAll(root);
  const editor = await startEditor(root);
  const { message, warning } = await editor.bulk(UPGRADE);
  expect(message).toMatch(/^Before .*beta\.4: Save and delete.*Show Plan” has the runbook/);
  expect(warning).toBe(true);
  expect(editor.text('pool.yaml')).toContain('armId');
  expect(await editor.request('breakwater/plan', {})).toMatch(/kubectl delete \S+\/workers/);
});

test('without git, the runbook goes to the output', async () => {
  const editor = await startEditor(FILES);
  expect((await editor.bulk(UPGRADE)).message).toContain('Copy the runbook from Breakwater’s output');
  expect(editor.log.join('\n')).toMatch(/kubectl delete \S+\/workers/);
});

test('a single fix says in its title and hover that it has steps, and a save leaves it alone', async () => {
  const editor = await startEditor({ ...aso('2.3.0'), 'group.yaml': resourceGroup('v1beta') });
  const [fix, ...others] = await editor.actions('group.yaml', 'v1beta');
  expect(fix?.title).toBe('Change to `v1api20200601` (has rollout steps, see the plan)');
  expect(others.map(({ kind }) => kind)).not.toContain('source.fixAll.breakwater');
  expect(await editor.hover('group.yaml', 'apiVersion')).toContain('**Before the bump: Deploy the fixed files.**');
});
