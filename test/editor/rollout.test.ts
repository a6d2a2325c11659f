import { expect, test } from 'vitest';
import { aso, resourceGroup, scaleSet } from '../cli/samples';
import { commitAll } from '../lsp/client';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { editorForFile, eventually, textOf } from './workbench';

const openWindow = editorForFile();

const DELETE_FIRST = 'Save and delete the objects';

test('steps are told before Apply, and stay in the view and the plan until dismissed, also after a reload', async () => {
  const folder = temporaryFolder({ ...aso('2.0.0-beta.3'), 'pool.yaml': scaleSet() });
  commitAll(folder);
  const bench = await openWindow(folder, 'breakwater.yaml');
  await bench.lens('2.0.0-beta.3 → 2.0.0-beta.4').waitFor();
  await bench.palette('Breakwater: Upgrade Workspace');
  await bench.pick('Operator 2.4');
  await bench.previewMessage(`Before you roll this out: ${DELETE_FIRST}`).waitFor();
  await bench.applyPreview();
  await bench.answer('steps are left', 'Next Steps');
  const stops = /Save and delete[^]*beta\.4 on the way[^]*alpha versions[^]*2\.3 on the way[^]*beta versions/;
  await eventually(() => bench.labels()).toMatch(stops);
  await bench.screenshot('rollout');

  await bench.page.reload();
  await eventually(() => bench.labels()).toMatch(stops);
  await bench.treeRow(DELETE_FIRST).click();
  await eventually(() => textOf(bench.plan.locator('body'))).toMatch(
    /Operator 2\.0\.0-beta\.4[^]*kubectl delete \S+workers/,
  );
  await bench.press(DELETE_FIRST, 'Dismiss');
  await eventually(() => bench.labels()).toMatch(/Roll out first\n(?![^]*Save and delete)/);
});

test('with no version a fix waits and Set Version is offered, and on 2.3 it is a fix to make now', async () => {
  const files = { 'group.yaml': resourceGroup('v1beta'), 'pool.yaml': scaleSet() };
  const folder = temporaryFolder(files);
  const bench = await openWindow(folder, 'pool.yaml');
  await bench.squiggles.first().waitFor();
  await bench.palette('Breakwater: Fix Workspace');
  await bench.toasts.filter({ hasText: 'Nothing was changed' }).waitFor();
  expect(readFolder(folder)).toEqual(files);

  await bench.goTo(scaleSet(), 'id:');
  expect((await bench.openBulb()).join()).toContain('Set Version of Azure Service Operator');
  await bench.page.keyboard.press('Escape');
  await (await bench.hover()).getByText('Set Version…').click();
  await bench.page.locator('.quick-input-title', { hasText: 'Which version' }).waitFor();
  await bench.page.keyboard.press('Escape');

  writeFolder(folder, aso('2.3.0'));
  await bench.page.locator('.squiggly-error').first().waitFor();
  await bench.openFile('group.yaml');
  await bench.goTo(files['group.yaml'], 'v1beta');
  await bench.quickFix(/^Change to `?v1api20200601`? \(has rollout steps/);
  await eventually(() => bench.editorText()).toContain('v1api20200601');
});
