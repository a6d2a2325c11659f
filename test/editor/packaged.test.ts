import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quotesGuide, shippedGuide } from '../lsp/guide-words';
import { fixedQueueService, queueService, SECRET, versions } from '../lsp/samples';
import { readFolder, writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { CASES, THREE_LANGUAGES } from './api-workspace';
import { editorForFile, eventually, textOf } from './workbench';

/** The packaged extension alone in a bare editor, where a `.tf` file is plain text. */

const RULE_ROW = /location/;

const openWindow = editorForFile();

test('each language has a squiggle, a hover with a diff and the words of its guide, and a quick fix that clears it', async () => {
  const bench = await openWindow(temporaryFolder(THREE_LANGUAGES));
  for (const { upgrade, file, word } of CASES) {
    await bench.openFile(file);
    await bench.squiggles.first().waitFor();
    await bench.goTo(THREE_LANGUAGES[file]!, word);
    const hover = await bench.hover();
    await eventually(() => textOf(hover.locator('.monaco-tokenized-source'))).toMatch(new RegExp(`^-.*${word}`, 'm'));
    const quote = await textOf(hover.locator('blockquote'));
    expect(quotesGuide(quote, shippedGuide(upgrade)!, word), quote).toBe(true);
    await bench.screenshot(`hover-${upgrade}`);
    await bench.quickFix();
    await eventually(() => bench.squiggles.count()).toBe(0);
  }
  expect(await bench.toasts.count()).toBe(0);
});

test('the view counts findings, opens one, fixes at each level, and ends with its empty state', async () => {
  const folder = temporaryFolder({
    'east/a.yaml': [queueService('a'), queueService('b'), queueService('c')].join('---\n'),
    'west/a.yaml': queueService(),
  });
  const bench = await openWindow(folder);
  const badge = () => textOf(bench.page.locator('.activitybar .badge[aria-label^="Breakwater"]:visible'));
  await bench.showFindings();
  await eventually(badge).toBe('4');
  await bench.treeRow(RULE_ROW).click();
  await bench.treeRow('a.yaml:15').click();
  await bench.page.locator('.statusbar-item', { hasText: 'Ln 15' }).waitFor();

  await bench.press('a.yaml:15', 'Fix');
  await bench.applyPreview();
  for (const left of [2, 1]) {
    await eventually(() => textOf(bench.treeRow('Fix now'))).toMatch(new RegExp(`${left}$`));
    await bench.press('Fix now', 'Fix');
    await bench.applyPreview();
  }
  await eventually(badge).toBe('');
  await bench.treeRow('of unknown version').waitFor();
  writeFolder(folder, { 'breakwater.yaml': 'versions: { aso: 2.23.0 }\n' });
  await bench.page.locator('.sidebar .welcome-view', { hasText: 'No findings' }).waitFor();
  await eventually(() => readFolder(folder)['west/a.yaml']).toBe(fixedQueueService());
});

test('a new default that needs no edit is accepted from its row, and that can be undone', async () => {
  const policy = 'resource "google_compute_security_policy" "edge" {\n  rule {\n    rate_limit_options {}\n  }\n}\n';
  const bench = await openWindow(temporaryFolder({ 'main.tf': versions('4.84.0') + policy }));
  await bench.showFindings();
  await bench.press('Cloud Armor', 'Accept the New Default');
  await bench.treeRow('new default accepted').waitFor();
  await bench.answer('The new default needs no edit', 'Undo');
  await bench.treeRow('Fix now').waitFor();
});

test('an open plan follows an edit, a fix and its undo, with paths from each folder and links to lines', async () => {
  const root = temporaryFolder({
    'both.code-workspace': JSON.stringify({ folders: [{ path: 'one' }, { path: 'two' }] }),
    'one/deploy/a.yaml': queueService(),
    'two/infra/main.tf': `${versions('~> 4.84')}\n${SECRET}`,
  });
  const bench = await openWindow(join(root, 'both.code-workspace'), '.');
  // code-server can start without the folders of a workspace file. Saving the file makes it read them.
  await bench.page.keyboard.press('Control+S');
  await bench.page.locator('.activitybar .badge[aria-label="Breakwater - 2 findings"]').waitFor();
  const link = (place: string) => bench.plan.getByRole('link', { name: place, exact: true }).first();
  await bench.palette('Breakwater: Show Plan');
  await link('deploy/a.yaml:6').waitFor();
  expect(await textOf(bench.plan.locator('body'))).not.toContain(root);

  await link('infra/main.tf:14').click();
  await bench.page.locator('.statusbar-item', { hasText: 'Ln 14' }).waitFor();
  await bench.editorHasFocus();
  await bench.page.keyboard.press('Control+Shift+Enter');
  await link('infra/main.tf:15').waitFor();
  await bench.palette('Breakwater: Fix File');
  await bench.toasts.filter({ hasText: 'Fixed 1 finding' }).waitFor();
  await eventually(() => textOf(bench.plan.locator('h1, a'))).toMatch(/a\.yaml:6[^]*plan for two(?![^]*main\.tf:15)/);
  await bench.answer('Fixed 1 finding', 'Undo');
  await link('infra/main.tf:15').waitFor();

  await bench.plan.getByRole('link', { name: 'Copy Markdown' }).click();
  await bench.page.locator('.statusbar-item', { hasText: 'is copied' }).waitFor();
  expect(await bench.page.evaluate('navigator.clipboard.readText()')).toContain('`infra/main.tf:15`');
});

test('the Ignore quick fix selects the reason, and its comment is highlighted', async () => {
  const folder = temporaryFolder({ 'a.yaml': queueService() });
  const bench = await openWindow(folder, 'a.yaml');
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
  const bench = await openWindow(temporaryFolder({ 'a.yaml': `${fixedQueueService()}  location: [\n` }));
  await bench.showFindings();
  await bench.treeRow('Not checked').waitFor();
  await bench.treeRow('a.yaml').waitFor();
  await bench.palette('Welcome: Open Walkthrough');
  await bench.pick('Get Started with Breakwater');
  await bench.page.getByText('Start at the version pin').waitFor();
  // A narrow page leaves out the pictures.
  await bench.palette('View: Toggle Primary Side Bar Visibility');
  const picture = bench.page.getByRole('img', { name: 'A lens above' });
  await eventually(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
});
