import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { command } from '../lsp/client';
import { quotesGuide, shippedGuide } from '../lsp/guide-words';
import { CLUSTER, fixedQueueService, NAT, OPERATOR, queueService, SECRET, TAINT, versions } from '../lsp/samples';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { CASES, THREE_LANGUAGES } from './api-workspace';
import { packagedExtension, startCodeServer, type CodeServer } from './code-server';
import { eventually, textOf, Workbench } from './workbench';

/** The packaged extension alone in a bare editor, where a `.tf` file is plain text. */

const RULE_ROW = /location/;

let server: CodeServer;
beforeAll(async () => {
  server = await startCodeServer({ extensions: [packagedExtension()] });
});
afterAll(() => server?.stop());

const bytesOf = (folder: string, names: string[]) =>
  names.map((name) => readFileSync(join(folder, name)).toString('latin1'));

test('each language has a squiggle, a hover with the words of its guide, and a quick fix that clears it', async () => {
  const bench = await Workbench.open(server, temporaryFolder(THREE_LANGUAGES));
  for (const { upgrade, file, word } of CASES) {
    await bench.openFile(file);
    await bench.squiggles.first().waitFor();
    await bench.goTo(THREE_LANGUAGES[file]!, word);
    const quote = await textOf((await bench.hover()).locator('blockquote'));
    expect(quotesGuide(quote, shippedGuide(upgrade)!, word), quote).toBe(true);
    await bench.screenshot(`hover-${upgrade}`);
    await bench.quickFix();
    await eventually(() => bench.squiggles.count()).toBe(0);
  }
  expect(await bench.toasts.count()).toBe(0);
});

test('Fix Workspace previews by label, gives closed files the bytes of the command, and undoes in one step', async () => {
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

  const bench = await Workbench.open(server, folder, 'deploy/queues.yaml');
  await bench.palette('Breakwater: Fix Workspace');
  await bench.awaitPreview('Delete `location`');
  await bench.screenshot('preview');
  await bench.applyPreview();
  await bench.toasts.filter({ hasText: /Applied \d+ fixes in \d+ files\. .* left/ }).waitFor();
  await eventually(() => bytesOf(folder, names)).toEqual(bytesOf(expected, names));

  await bench.openFile('deploy/queues.yaml');
  await bench.page.keyboard.press('Control+Z');
  await eventually(() => bench.editorText()).toContain('location');
  // The editor gives a changed file its tab after a delay, and saves only those that have one.
  const changed = bytesOf(expected, names).filter((bytes, index) => bytes !== original[index]);
  await eventually(() => bench.page.locator('.tab.dirty').count()).toBe(changed.length);
  await bench.palette('File: Save All Files');
  await eventually(() => bytesOf(folder, names)).toEqual(original);
});

test('accepting half of a fix brings a warning that can apply the rest', async () => {
  const [folder, expected] = [temporaryFolder(OPERATOR), temporaryFolder(OPERATOR)];
  command(expected, 'fix');
  const bench = await Workbench.open(server, folder);
  await bench.palette('Breakwater: Fix Workspace');
  await bench.awaitPreview('controller-runtime-0.20/');
  await bench.previewRows.filter({ hasText: 'setup.go' }).locator('input').uncheck();
  await bench.applyPreview();
  await bench.toasts.filter({ hasText: 'Only a part of' }).waitFor();
  await bench.screenshot('half');
  await bench.toasts.getByRole('button', { name: 'Apply the Rest' }).click();
  await eventually(() => readFolder(folder)).toEqual(readFolder(expected));
});

test('Upgrade Workspace raises the pin, leaves review fixes unticked, and keeps their findings up', async () => {
  const files = { 'versions.tf': versions('~> 4.50'), 'main.tf': `${SECRET}\n${NAT}\n${CLUSTER}` };
  const [folder, expected] = [temporaryFolder(files), temporaryFolder(files)];
  command(expected, 'fix', '--upgrade', 'google-5', '--bump');
  const bench = await Workbench.open(server, folder, 'main.tf');
  await bench.palette('Breakwater: Upgrade Workspace');
  await bench.page.locator('.quick-input-list', { hasText: 'the next upgrade' }).waitFor();
  await bench.screenshot('targets');
  await bench.pick('google-5');
  await bench.awaitPreview('Needs review:');
  await bench.screenshot('upgrade-preview');
  await bench.applyPreview();
  await bench.toasts.filter({ hasText: /Raised the version in 1 root\..* after review/ }).waitFor();
  await eventually(() => readFolder(folder)).toEqual(readFolder(expected));
  await bench.showFindings();
  await bench.treeRow('GKE: clusters are protected').waitFor();
});

test('raising the version on a called module’s row raises its root’s pin, and what is unchecked stays in view', async () => {
  const calls =
    'module "db" {\n  source = "./modules/db"\n}\n\nmodule "network" {\n  source = "acme/network/google"\n}\n';
  const folder = temporaryFolder({ 'main.tf': `${versions('4.20.0')}\n${calls}`, 'modules/db/main.tf': SECRET });
  const bench = await Workbench.open(server, folder, 'modules/db/main.tf');
  await bench.showFindings();
  await bench.treeRow('acme/network/google').waitFor();
  await bench.treeRow('modules/db').hover();
  await bench.screenshot('roots');
  await bench.treeRow('modules/db').getByRole('button', { name: 'Raise the Version and Fix' }).click();
  await bench.applyPreview();
  await bench.toasts.filter({ hasText: /Raised the version in 1 root\..* Not checked: 1 remote module/ }).waitFor();
  await eventually(() => readFolder(folder)).toEqual({
    'main.tf': `${versions('5.45.2')}\n${calls}`,
    'modules/db/main.tf': SECRET.replace('automatic = true', 'auto {}'),
  });
});

test('the tree counts findings, opens one, fixes at each level, and ends with its empty state', async () => {
  const folder = temporaryFolder({
    'east/a.yaml': [queueService('a'), queueService('b'), queueService('c')].join('---\n'),
    'north/a.yaml': queueService(),
    'west/a.yaml': queueService(),
  });
  const bench = await Workbench.open(server, folder);
  const badge = () => textOf(bench.page.locator('.activitybar .badge[aria-label^="Breakwater"]:visible'));
  const fix = async (label: string | RegExp) => {
    await bench.treeRow(label).hover();
    await bench.treeRow(label).getByRole('button', { name: 'Fix', exact: true }).click();
  };
  await bench.showFindings();
  await eventually(badge).toBe('5');
  await bench.treeRow(RULE_ROW).click();
  await bench.treeRow('a.yaml:15').click();
  await bench.page.locator('.statusbar-item', { hasText: 'Ln 15' }).waitFor();

  await fix('a.yaml:15');
  await bench.treeRow('4 findings').waitFor();
  for (const [label, left] of [
    [RULE_ROW, '2'],
    ['north', '1'],
    ['2.0.0-beta.4', ''],
  ] as const) {
    await fix(label);
    await bench.applyPreview();
    await eventually(badge).toBe(left);
    if (left) await bench.treeRow(`${left} finding`).waitFor();
  }
  await bench.treeRow('1 dependency of unknown version').waitFor();
  writeFolder(folder, { 'breakwater.yaml': 'acceptUnchecked: [unknown-version]\n' });
  await bench.page.locator('.sidebar .welcome-view', { hasText: 'No findings' }).waitFor();
  await eventually(() => readFolder(folder)['west/a.yaml']).toBe(fixedQueueService());
});

test('the status item shows the version and sets it', async () => {
  const folder = temporaryFolder({ 'deploy/a.yaml': queueService() });
  const bench = await Workbench.open(server, folder, 'deploy/a.yaml');
  await bench.squiggles.first().waitFor();
  const item = await bench.languageStatus('version unknown');
  await bench.screenshot('status');
  await item.getByText('Set Version').click();
  await bench.pick(/^2\.0\.0-beta\.4/);
  await eventually(() => readFolder(folder)['breakwater.yaml']).toBe('versions:\n  aso: 2.0.0-beta.4\n');
  await bench.page.locator('.squiggly-error').first().waitFor();
  expect(await textOf(await bench.languageStatus('2.0.0-beta.4'))).toContain('from breakwater.yaml');
});

test('fix on save holds a fix that a stated version allows and the module’s own pin does not', async () => {
  const text = `${versions('4.50.0')}\n${TAINT}\n${SECRET}`;
  const folder = temporaryFolder({
    '.vscode/settings.json': JSON.stringify({ 'editor.codeActionsOnSave': { 'source.fixAll.breakwater': 'explicit' } }),
    'breakwater.yaml': 'versions: { google: 5.0.0 }\n',
    'old/main.tf': text,
  });
  const bench = await Workbench.open(server, folder, 'old/main.tf');
  await bench.squiggles.first().waitFor();
  await bench.goTo(text, 'taint');
  await bench.page.keyboard.press('Control+S');
  await eventually(() => readFolder(folder)['old/main.tf']).toContain('dynamic "taint"');
  expect(readFolder(folder)['old/main.tf']).toContain(SECRET);
  await bench.showFindings();
  await bench.treeRow('Stated version contradicts the pin').waitFor();
  expect(await textOf(await bench.languageStatus('4.50.0'))).toContain('contradicts 5.0.0 in breakwater.yaml');
  await bench.screenshot('version-conflict');
});

test('the Ignore quick fix selects the reason, and its comment is highlighted', async () => {
  const folder = temporaryFolder({ 'a.yaml': queueService() });
  const bench = await Workbench.open(server, folder, 'a.yaml');
  await bench.squiggles.first().waitFor();
  await bench.goTo(queueService(), 'location');
  await bench.quickFix(/on this line/);
  await eventually(() => bench.squiggles.count()).toBe(0);
  await bench.page.keyboard.type('retired');
  await bench.page.keyboard.press('Control+S');
  await eventually(() => readFolder(folder)['a.yaml']).toMatch(
    /\nspec:\n {2}# breakwater: ignore \S+ -- retired\n {2}location/,
  );

  const tokens = bench.page.locator('.view-line', { hasText: 'retired' }).locator('span > span');
  const colours = () =>
    tokens.evaluateAll(
      (spans) => new Set(spans.filter((span) => span.textContent?.trim()).map((span) => span.className)).size,
    );
  await eventually(colours).toBeGreaterThanOrEqual(3);
});

test('a skipped file is listed in place of the empty state, and the walkthrough opens', async () => {
  const bench = await Workbench.open(server, temporaryFolder({ 'a.yaml': `${fixedQueueService()}  location: [\n` }));
  await bench.showFindings();
  await bench.treeRow('Not checked').waitFor();
  await bench.treeRow('a.yaml').waitFor();
  await bench.palette('Welcome: Open Walkthrough');
  await bench.pick('Get Started with Breakwater');
  await bench.page.getByText('Fix what can be fixed today').waitFor();
});
