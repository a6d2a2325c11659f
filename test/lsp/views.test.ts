import { describe, expect, test, vi } from 'vitest';
import { CHANGED, type OverviewChange } from '../../server/src/protocol';
import { temporaryFolder } from '../support/temporary';
import { AS_EXTENSION, command, commitAll, startEditor } from './client';
import { rowAt, viewOf } from './rows';
import { CLUSTER, fixedQueueService, NAT, queueService, SECRET, TAINT, versions } from './samples';

const calling = (source: string) => `module "db" {\n  source = "${source}"\n}\n`;

describe('the view', () => {
  const ROOT = {
    'prod/main.tf':
      versions('~> 4.50') +
      TAINT +
      SECRET +
      CLUSTER +
      calling('./db') +
      calling('acme/db/google').replace('"db" {', '"b" {'),
    'prod/db/main.tf': SECRET,
  };
  const MANIFESTS = {
    'east/a.yaml': `${queueService('one')}---\n${queueService('two')}`,
    'west/a.yaml': queueService(),
  };

  test('shows a root’s work in order, with one row for a rule in several folders', async () => {
    expect(await viewOf(await startEditor(ROOT))).toMatchInlineSnapshot(`
      [
        "prod | 4.50 → 5: 5 breaks, 3 automatic, 1 not checked · Google provider",
        "  Fix now | 1",
        "    GKE: taint of a node pool must be written as blocks | 1",
        "  Comes with the bump | 2",
        "    Upgrade to 5.45.2…",
        "    Secret Manager: automatic became an auto block | 2",
        "  Needs a decision | 2",
        "    GKE: clusters are protected from deletion by default | 1",
        "    GKE: new clusters are VPC-native by default | 1",
        "    Check by hand | 6",
        "  Not checked | 1 remote module",
        "    1 remote module | acme/db/google",
      ]
    `);
  });

  test('counts as the plan does', async () => {
    const editor = await startEditor(ROOT);
    const counts = [];
    for (const stage of ['Fix now', 'Comes with the bump', 'Needs a decision']) {
      counts.push((await rowAt(editor, 'prod', stage)).description);
    }
    expect(command(editor.root, 'plan')).toContain(`| Google provider 5.0 | 1 | ${counts.join(' | ')} |`);
  });

  test('has one row for a rule in all roots, and none for a root that is current and clean', async () => {
    const editor = await startEditor({ ...MANIFESTS, 'new/main.tf': versions('8.0.0') });
    expect(await viewOf(editor, 1)).toMatchInlineSnapshot(`
      [
        "All 2 roots | version unknown: 3 breaks, 3 automatic, 2 not checked · Azure Service Operator",
        "east | version unknown: 2 breaks, 2 automatic, 1 not checked · Azure Service Operator",
        "west | version unknown: 1 break, 1 automatic, 1 not checked · Azure Service Operator",
      ]
    `);
    expect(await rowAt(editor, 'All 2 roots', 'Fix now', 'location')).toMatchObject({ description: '3' });
  });

  test('keeps what is left of an upgrade apart from the next, until the commit', async () => {
    const root = temporaryFolder({ 'prod/main.tf': versions('~> 4.50') + SECRET + CLUSTER });
    commitAll(root);
    const editor = await startEditor(root);
    await editor.bulk((await rowAt(editor, 'prod')).actions!.upgrade!);
    expect(await viewOf(editor, 2)).toMatchInlineSnapshot(`
      [
        "prod | 4.50 → 5.45, not committed: 2 breaks, 0 automatic · Google provider",
        "  Needs a decision | 2",
        "  After the bump | 1",
        "  Next upgrade | 5.45 → 6: no breaks found",
      ]
    `);
    commitAll(root);
    editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uri('.git/HEAD'), type: 2 }] });
    expect(await viewOf(editor, 2)).toMatchInlineSnapshot(`
      [
        "prod | 5.45 → 6: no breaks found · Google provider",
        "  Comes with the bump",
        "  Needs a decision",
      ]
    `);
  });

  test('names the workspace folder in each path if there are several', async () => {
    const files = { 'one/prod/main.tf': versions('4.84.0') + SECRET, 'two/prod/main.tf': versions('4.84.0') + SECRET };
    const editor = await startEditor(files, { folders: ['one', 'two'] });
    expect(await rowAt(editor, 'two/prod', 'Fix now', 'Secret', /./)).toMatchObject({ label: 'two/prod/main.tf:13' });
  });

  test.each([
    ['stage of all roots', ['All 2 roots', 'Fix now'], 3],
    ['stage of one root', ['east', 'Fix now'], 2],
    ['rule', ['east', 'Fix now', 'location'], 2],
    ['finding', ['east', 'Fix now', 'location', 'a.yaml:6'], 1],
  ])('fixes no more than the chosen %s', async (_, labels, fixed) => {
    const editor = await startEditor({ ...MANIFESTS, 'infra/main.tf': versions('~> 4.84') + NAT + SECRET });
    await editor.bulk((await rowAt(editor, ...labels)).actions!.fix!);
    await editor.idle();
    expect((await editor.request('breakwater/overview', {})).findings).toBe(5 - fixed);
    expect(editor.text('east/a.yaml')).toContain(fixedQueueService('one'));
  });

  test('is redrawn for a new version, but not for opening a file or an edit that moves nothing', async () => {
    const [name, text] = ['main.tf', versions('~> 4.84') + NAT + SECRET];
    const editor = await startEditor({ [name]: text }, AS_EXTENSION);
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
    expect(await redraws(() => undefined)).toBe(true);
    expect(await redraws(() => editor.open(name))).toBe(false);
    expect(await redraws(() => editor.type(name, `${text}# More.\n`))).toBe(false);
    expect(await redraws(() => editor.type(name, text.replace('~> 4.84', '4.85.0')))).toBe(true);
  });
});

describe('a changed default', () => {
  const clusters = CLUSTER + CLUSTER.replace('"main" {', '"b" {');
  const FILES = { 'dev/main.tf': versions('4.84.0') + clusters, 'prod/main.tf': versions('4.84.0') + clusters };

  test('is kept for all findings of a root at once, with the bump if the fix needs it', async () => {
    const editor = await startEditor(FILES);
    await editor.bulk((await rowAt(editor, /^dev/, 'Needs a decision', 'protected')).actions!.keepOld!);
    expect(editor.text('dev/main.tf').match(/deletion_protection = false|5\.45\.2/g)).toHaveLength(3);
    expect(editor.text('prod/main.tf')).toBe(FILES['prod/main.tf']);
  });

  test('is not asked about again once it is accepted with no edit, except in another root', async () => {
    const policy =
      'resource "google_compute_security_policy" "edge" {\n  rule {\n    rate_limit_options {\n    }\n  }\n}\n';
    const text = versions('4.84.0') + policy;
    const editor = await startEditor({ 'dev/main.tf': text, 'prod/main.tf': text });
    const row = (root: RegExp, stage: string) => rowAt(editor, root, stage, 'Cloud Armor');
    expect((await editor.bulk((await row(/^dev/, 'Fix now')).actions!.acceptNew!)).files).toEqual([]);
    expect(await row(/^dev/, 'Needs a decision')).toMatchObject({ description: 'new default accepted' });
    expect(await row(/^prod/, 'Fix now')).toMatchObject({ description: '1' });
  });

  test('is still asked about after the light bulb has accepted it for one finding', async () => {
    const editor = await startEditor(FILES, AS_EXTENSION);
    const actions = await editor.actions('dev/main.tf', 'google_container_cluster');
    const { command } = actions.find(({ title }) => title.includes('deletion_protection = true'))!;
    await editor.bulk(command!.arguments![0]);
    expect(editor.text('dev/main.tf').match(/deletion_protection/g)).toHaveLength(1);
    expect(await rowAt(editor, /^dev/, 'Needs a decision', 'protected')).toMatchObject({ description: '1' });
  });
});
