import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { aso, scaleSet } from '../cli/samples';
import { temporaryFolder } from '../support/temporary';
import { AS_EXTENSION, commitAll, FULL, startEditor, type Editor } from './client';
import { viewOf } from './rows';
import { CLUSTER, NAT, OPERATOR, SECRET, versions } from './samples';

const INFRA = { 'versions.tf': versions('~> 4.84'), 'main.tf': SECRET + NAT + CLUSTER };
const CHART =
  'apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies:\n  - name: azure-service-operator\n    version: 2.0.0-beta.3\n';
const LOCK = 'provider "registry.terraform.io/hashicorp/google" {\n  version = "4.85.0"\n}\n';

const titles = async (editor: Editor, name: string) => (await editor.lenses(name)).map(({ command }) => command!.title);

test.each([
  ['a Terraform constraint', INFRA, 'versions.tf', '~> 4.84', '4.84 → 5: 4 breaks, 2 automatic'],
  [
    'a lock file',
    { ...INFRA, '.terraform.lock.hcl': LOCK },
    '.terraform.lock.hcl',
    '4.85.0',
    '4.85 → 5: 4 breaks, 2 automatic',
  ],
  ['a line of go.mod', OPERATOR, 'go.mod', 'v0.19.7', '0.19.7 → 0.20: 3 breaks, 3 automatic'],
  [
    'an operator’s chart',
    { 'Chart.yaml': CHART, 'templates/pool.yaml': scaleSet() },
    'Chart.yaml',
    '2.0.0-beta.3',
    '2.0.0-beta.3 → 2.0.0-beta.4: 1 break, 1 automatic',
  ],
  [
    'a stated version',
    { ...aso('2.0.0-beta.3'), 'pool.yaml': scaleSet() },
    'breakwater.yaml',
    '2.0.0-beta.3',
    '2.0.0-beta.3 → 2.0.0-beta.4: 1 break, 1 automatic',
  ],
  [
    'a constraint with no upper bound',
    { ...INFRA, 'versions.tf': versions('>= 4.84') },
    'versions.tf',
    '>= 4.84',
    '4.84 or later: 4 breaks, 1 automatic, 1 not checked',
  ],
])('%s has a lens with its counts, Upgrade and Plan', async (_, files, name, word, title) => {
  const editor = await startEditor(files, AS_EXTENSION);
  expect(await titles(editor, name)).toEqual([title, 'Upgrade', 'Plan']);
  expect((await editor.lenses(name))[0]!.range.start.line).toBe(editor.rangeOf(name, word).start.line);
});

test('a root that is current has no lens, and neither has a file without a pin', async () => {
  const editor = await startEditor({ ...INFRA, 'new/main.tf': versions('8.0.0') + SECRET });
  expect([await titles(editor, 'new/main.tf'), await titles(editor, 'main.tf')]).toEqual([[], []]);
});

test('a root with nothing to fix is not called clean while a module is unchecked', async () => {
  const editor = await startEditor({
    'main.tf': `${versions('4.84.0')}module "db" {\n  source = "acme/db/google"\n}\n`,
  });
  expect((await titles(editor, 'main.tf'))[0]).toBe('4.84 → 5: no breaks found, 1 not checked');
});

test('a shared module’s constraint has a lens for each upgrade that its roots have before them', async () => {
  const root = (version: string) => `${versions(version)}module "db" {\n  source = "../db"\n}\n`;
  const editor = await startEditor({
    ...{ 'a/main.tf': root('4.84.0'), 'b/main.tf': root('4.84.0'), 'c/main.tf': root('5.45.2') },
    'db/main.tf': versions('>= 4.0') + SECRET,
  });
  expect((await titles(editor, 'db/main.tf')).filter((title) => title.includes('→'))).toEqual([
    '2 roots, 4.84 → 5: 1 break, 1 automatic',
    '5.45.2 → 6: 1 break, 1 automatic',
  ]);
});

test('typing a new version updates the squiggles, the lens and the view, and the client is told', async () => {
  const root = temporaryFolder({ ...INFRA, '.terraform.lock.hcl': LOCK });
  commitAll(root);
  const capabilities = { ...FULL, workspace: { ...FULL.workspace, codeLens: { refreshSupport: true } } };
  const editor = await startEditor(root, { capabilities });
  let refreshes = 0;
  editor.connection.onRequest('workspace/codeLens/refresh', () => void refreshes++);
  editor.open('versions.tf');
  await vi.waitUntil(() => refreshes > 0, { timeout: 60_000 });
  await editor.idle();
  refreshes = 0;

  editor.type('versions.tf', versions('~> 5.45'));
  expect((await editor.diagnostics('main.tf'))[0]!.severity).toBe(1);
  expect((await titles(editor, 'versions.tf')).slice(0, 2)).toEqual([
    '4.85 → 5.45, not committed: 4 breaks, 1 automatic',
    '5.45 → 6: no breaks found',
  ]);
  expect(await viewOf(editor)).toContain('    terraform init -upgrade');
  await vi.waitUntil(() => refreshes > 0, { timeout: 60_000 });
});

test('hovering a pin gives each step to the newest release with its counts', async () => {
  const redis = 'resource "google_redis_cluster" "cache" {\n  name = "cache"\n}\n';
  const editor = await startEditor({ ...INFRA, 'redis.tf': redis });
  await editor.idle();
  expect((await editor.hover('versions.tf', '4.84'))!.split('\n').slice(2)).toMatchInlineSnapshot(`
    [
      "| Upgrade to | Breaks | Automatic |",
      "| --- | --: | --: |",
      "| 5 | 4 | 2 |",
      "| 6 | 1 | 0 |",
      "| 7 | 0 | 0 |",
      "| 8 | 0 | 0 |",
    ]
  `);
  expect(await editor.hover('versions.tf', 'source')).toBeUndefined();
});

test('in any client, Plan opens the root’s plan and Upgrade upgrades that root alone', async () => {
  const files = { 'a/main.tf': versions('4.50.0') + SECRET, 'b/main.tf': versions('4.50.0') + SECRET };
  const env = { ...process.env, TMPDIR: temporaryFolder() };
  const editor = await startEditor(files, { env, capabilities: { window: { showDocument: { support: true } } } });
  const shown: string[] = [];
  editor.connection.onRequest('window/showDocument', ({ uri }) => ({ success: shown.push(uri) > 0 }));
  const [, upgrade, plan] = await editor.lenses('a/main.tf');
  await editor.send('workspace/executeCommand', plan!.command!);
  expect(readFileSync(fileURLToPath(shown[0]!), 'utf8')).toMatch(/^# Upgrade plan for `a`/);
  await editor.send('workspace/executeCommand', upgrade!.command!);
  expect(editor.text('a/main.tf')).toMatch(/5\.45\.2[^]*auto \{\}/);
  expect(editor.text('b/main.tf')).toBe(files['b/main.tf']);
});
