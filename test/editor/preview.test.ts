import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command, commitAll } from '../lsp/client';
import { CLUSTER, OPERATOR, queueService, SECRET, TAINT, versions } from '../lsp/samples';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { THREE_LANGUAGES } from './api-workspace';
import { editorForFile, eventually } from './workbench';

const openWindow = editorForFile();

const bytesOf = (folder: string, names: string[]) =>
  names.map((name) => readFileSync(join(folder, name)).toString('latin1'));

test('Fix Workspace gives closed files the bytes of the command, and either Undo restores buffers and disk', async () => {
  const crlf = queueService().replaceAll('\n', '\r\n');
  const files = {
    ...THREE_LANGUAGES,
    'infra/cluster.tf': CLUSTER,
    'deploy/bom.yaml': `\ufeff${crlf}`,
    'deploy/utf16.yaml': Buffer.from(`\ufeff${crlf}`, 'utf16le'),
  };
  const names = Object.keys(files);
  const [folder, expected] = [temporaryFolder(files), temporaryFolder(files)];
  command(expected, 'fix');
  const original = bytesOf(folder, names);
  expect(bytesOf(expected, names)).not.toEqual(original);

  const bench = await openWindow(folder);
  const fixAll = async () => {
    await bench.palette('Breakwater: Fix Workspace');
    // Provider 4 rejects `deletion_protection`, so without the bump that fix has no box.
    await bench.treeRow('Needs a newer version').waitFor();
    expect(await bench.treeRow('protected from deletion').getByRole('checkbox').count()).toBe(0);
    await bench.applyPreview();
    await bench.toasts.filter({ hasText: /Fixed \d+ findings, changing 6 files; .* left\./ }).waitFor();
    expect(bytesOf(folder, names)).toEqual(bytesOf(expected, names));
  };
  const isRestored = async () => {
    await eventually(() => bytesOf(folder, names)).toEqual(original);
    await eventually(() => bench.page.locator('.tab.dirty').count()).toBe(0);
  };
  await fixAll();
  await bench.answer('Fixed', 'Undo');
  await isRestored();

  await fixAll();
  await bench.openFile('deploy/queues.yaml');
  await bench.page.keyboard.press('Control+Z');
  await eventually(() => bench.editorText()).toContain('location');
  await isRestored();
});

test('a box stands for a whole fix, and the pin stays while a safe fix that it needs is left out', async () => {
  const files = { ...OPERATOR, 'main.tf': versions('4.50.0') + TAINT + SECRET };
  const folder = temporaryFolder(files);
  const bench = await openWindow(folder, 'main.tf');
  await bench.lens('Upgrade').click();
  await bench.previewMessage('Fixes 2 findings and raises the version').waitFor();
  await bench.setBox('taint', false);
  await bench.previewMessage(/No file changes.* stays\. It needs the fix/).waitFor();
  await bench.treeRow('Not applied').waitFor();
  await bench.screenshot('pin-stays');

  await bench.palette('Breakwater: Fix Workspace');
  await bench.treeRow('Webhook').waitFor();
  await bench.setBox('Safe fixes', false);
  await bench.setBox('Defaulter', true);
  await bench.applyPreview();
  await bench.toasts.filter({ hasText: 'changing 2 files' }).waitFor();
  expect(readFolder(folder)).toMatchObject({
    'api/v1/basket.go': expect.stringContaining('CustomDefaulter'),
    'api/v1/setup.go': expect.stringContaining('WithDefaulter('),
    'main.tf': files['main.tf'],
  });
});

test('Apply is refused, with the reason, after a switch to a branch with another pin', async () => {
  const folder = temporaryFolder({ 'versions.tf': versions('4.20.0'), 'main.tf': SECRET });
  commitAll(folder);
  writeFolder(folder, { 'versions.tf': versions('5.45.0') });
  commitAll(folder);
  const bench = await openWindow(folder);
  await bench.palette('Breakwater: Fix Workspace');
  await bench.previewMessage('Fixes 1 finding').waitFor();
  execFileSync('git', ['checkout', '-q', '-b', 'old', 'HEAD~'], { cwd: folder });
  await bench.applyPreview();
  await bench.toasts.filter({ hasText: /Nothing was applied: .* from 5\.45 to 4\.20/ }).waitFor();
  await bench.previewMessage('No file changes').waitFor();
  expect(readFileSync(join(folder, 'main.tf'), 'utf8')).toBe(SECRET);
});

test('the button on a called module’s finding raises its root’s pin, and a later upgrade names what is left', async () => {
  const calls =
    'module "db" {\n  source = "./modules/db"\n}\n\nmodule "network" {\n  source = "acme/network/google"\n}\n';
  const folder = temporaryFolder({
    'main.tf': `${versions('4.20.0')}\n${calls}`,
    'modules/db/main.tf': SECRET + CLUSTER,
  });
  const bench = await openWindow(folder);
  await bench.showFindings();
  await bench.treeRow('acme/network/google').waitFor();
  await bench.treeRow('Secret Manager').click();
  await bench.press('modules/db/main.tf:5', 'Upgrade');
  await bench.applyPreview();
  await bench.answer('Fixed 1 finding and raised the version, changing 2 files; 2 findings are left', 'Next Steps');
  expect(readFolder(folder)).toEqual({
    'main.tf': `${versions('5.45.2')}\n${calls}`,
    'modules/db/main.tf': SECRET.replace('automatic = true', 'auto {}') + CLUSTER,
  });

  await bench.palette('Breakwater: Upgrade Workspace');
  await bench.page.locator('.quick-input-list', { hasText: /Upgrades 1 root from 5\.45\.2 to 7/ }).waitFor();
  await bench.screenshot('targets');
  await bench.pick('provider 7');
  await bench.treeRow('Raise the version to 7').waitFor();
  expect(await bench.labels()).not.toContain('review');
  await bench.applyPreview();
  await bench.answer('Raised the version, changing 1 file; 2 findings are left', 'Next Steps');
  await eventually(() => bench.labels()).toMatch(/Needs a decision\n.*protected.*\n.*VPC-native/);
});
