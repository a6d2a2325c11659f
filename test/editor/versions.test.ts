import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OPERATOR, queueService, SECRET, TAINT, versions } from '../lsp/samples';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { editorForFile, eventually, textOf, type Workbench } from './workbench';

const openWindow = editorForFile({ 'editor.codeActionsOnSave': { 'source.fixAll.breakwater': 'explicit' } });

async function typeVersion({ page }: Workbench, text: string, row: string): Promise<void> {
  await page.locator('.quick-input-title', { hasText: 'Which version' }).waitFor();
  await page.locator('.quick-input-box input').fill(text);
  await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: row }).waitFor();
}

test('Set Version takes a typed version, concerns one root, and justifies no fix against a pin', async () => {
  const text = `${versions('4.50.0')}\n${TAINT}\n${SECRET}`;
  const stated = 'versions:\n  google: 5.0.0\n';
  const folder = temporaryFolder({
    'breakwater.yaml': stated,
    'deploy/a.yaml': queueService(),
    'new/main.tf': SECRET,
    'old/main.tf': text,
  });
  const bench = await openWindow(folder, 'deploy/a.yaml');
  await bench.squiggles.first().waitFor();
  await (await bench.languageStatus('version unknown')).getByText('Set Version').click();
  await typeVersion(bench, '2.5.', 'is not a version');
  await bench.screenshot('version-mistyped');
  await bench.page.keyboard.press('Enter');
  await typeVersion(bench, '2.5.0', 'next upgrade');
  await bench.screenshot('version-typed');
  await bench.page.keyboard.press('Enter');
  const top = stated.replace('\n', '\n  aso: 2.5.0\n');
  await eventually(() => readFolder(folder)['breakwater.yaml']).toBe(top);
  await bench.page.locator('.squiggly-error').first().waitFor();
  expect(await textOf(await bench.languageStatus('2.5.0'))).toContain('from breakwater.yaml');

  await bench.openFile('new/main.tf');
  await bench.palette('Breakwater: Set Version');
  await bench.pick(/^6\.0\.0/);
  await eventually(() => readFolder(folder)['new/breakwater.yaml']).toBe('inherit: true\nversions:\n  google: 6.0.0\n');
  expect(readFolder(folder)['breakwater.yaml']).toBe(top);

  await bench.openFile('old/main.tf');
  await bench.squiggles.first().waitFor();
  await bench.page.keyboard.press('Control+S');
  await eventually(() => readFolder(folder)['old/main.tf']).toContain('dynamic "taint"');
  expect(readFolder(folder)['old/main.tf']).toContain(SECRET);
  expect(await textOf(await bench.languageStatus('4.50.0'))).toContain('contradicts 5.0.0 in breakwater.yaml');
  await bench.screenshot('version-conflict');
});

test('files below a go.mod that is above the folder show its version and follow it, or say what is wrong', async () => {
  const makefile = 'test:\n\tsetup-envtest use \\\n\t\t--remote-bucket ours\n';
  const root = temporaryFolder({ ...OPERATOR, 'api/Makefile': makefile });
  const bench = await openWindow(join(root, 'api'), 'v1/basket.go');
  await bench.squiggles.first().waitFor();
  await bench.languageStatus('0.19.7');
  writeFolder(root, { 'go.mod': OPERATOR['go.mod'].replace('0.19.7', '0.20.4') });
  await bench.page.locator('.squiggly-error').first().waitFor();

  await bench.openFile('Makefile');
  await bench.squiggles.first().waitFor();
  await bench.goTo(makefile, '--remote-bucket');
  await bench.quickFix(/^Ignore .* in this file/, { isPreferred: false });
  await eventually(() => bench.editorText()).toContain('ignore-file');
  await eventually(() => bench.squiggles.count()).toBe(0);
  await bench.languageStatus('0.20.4');
  await bench.screenshot('version-makefile');

  writeFolder(root, { 'breakwater.yaml': 'version: {}\n' });
  await bench.page.locator('[id="status.languageStatus"] a[aria-label*="not checked"]').waitFor();
  await bench.palette('Breakwater: Set Version');
  await bench.toasts.filter({ hasText: /mistake in .*breakwater\.yaml:1/ }).waitFor();
});

test('a save rewrites neither a file of unknown version nor a call whose finding is ignored', async () => {
  const ignore = '// breakwater: ignore controller-runtime-0.20/implicit-webhook -- later';
  const setup = OPERATOR['api/v1/setup.go'].replace(/^[^]*?\)\n\n/, '').replace('For(b).', `For(b). ${ignore}`);
  const basket = OPERATOR['api/v1/basket.go'].replace('(\n', '(\n\tctrl "sigs.k8s.io/controller-runtime"\n');
  const files = { 'go.mod': OPERATOR['go.mod'], 'basket.go': `${basket}\n${setup}`, 'infra/main.tf': SECRET + TAINT };
  const folder = temporaryFolder(files);
  const bench = await openWindow(folder);
  for (const name of ['infra/main.tf', 'basket.go']) {
    await bench.openFile(name);
    await bench.squiggles.first().waitFor();
    await bench.page.keyboard.press('Control+End');
    await bench.page.keyboard.insertText('// Saved.');
    await bench.page.keyboard.press('Control+S');
    await eventually(() => readFolder(folder)[name]).toContain('// Saved.');
  }
  expect(readFolder(folder)['basket.go']).toBe(`${files['basket.go']}// Saved.`);
  expect(readFolder(folder)['infra/main.tf']).toMatch(/automatic = true[^]*dynamic "taint"/);
});
