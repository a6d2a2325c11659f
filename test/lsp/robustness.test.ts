import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { describe, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../support/temporary';
import { BUNDLE, startEditor } from './client';
import { fixedQueueService, LOCATION_RULE, OPERATOR, queueService, SECRET, versions } from './samples';

function many(count: number, text: string | null, folder = 'many'): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${folder}/${index % 50}/${index}.yaml`, text!]),
  );
}

describe('the first scan', () => {
  test('shows progress, and answers hovers and code actions between files', async () => {
    const editor = await startEditor({ ...many(3000, queueService()), 'z.yaml': queueService() });
    await vi.waitUntil(() => editor.published.size > 0, { timeout: 60_000, interval: 1 });
    const [hover, actions] = await Promise.all([
      editor.hover('z.yaml', 'location'),
      editor.actions('z.yaml', 'location'),
    ]);
    expect(editor.published.has('z.yaml')).toBe(false);
    expect([hover, actions[0]?.title]).toEqual([
      expect.stringContaining('location'),
      expect.stringContaining('location'),
    ]);

    expect(await editor.filesWithDiagnostics()).toHaveLength(3001);
    expect([...new Set(editor.progress.map(({ kind }) => kind))]).toEqual(['begin', 'report', 'end']);
  });

  test('can be cancelled, says so, still follows open files, and can be run again', async () => {
    const editor = await startEditor({ ...many(3000, queueService()), 'z.yaml': queueService() });
    editor.onProgress = (token) => editor.notify('window/workDoneProgress/cancel', { token });
    expect((await editor.filesWithDiagnostics()).length).toBeLessThan(3000);
    expect((await editor.request('breakwater/overview', {})).coverage).toBe('cancelled');
    editor.open('z.yaml');
    expect(await editor.codes('z.yaml')).toEqual([LOCATION_RULE]);

    editor.onProgress = undefined;
    await editor.request('breakwater/checkWorkspace', {});
    expect(await editor.filesWithDiagnostics()).toHaveLength(3001);
    expect((await editor.request('breakwater/overview', {})).coverage).toBe('complete');
  });
});

test('a branch switch that touches thousands of files ends with exactly the new findings', async () => {
  const editor = await startEditor({ ...many(1000, queueService(), 'gone'), ...many(1000, queueService(), 'fixed') });
  await editor.idle();
  const added = many(1000, queueService(), 'new');
  const changes = Object.entries({
    ...many(1000, null, 'gone'),
    ...many(1000, fixedQueueService(), 'fixed'),
    ...added,
  });
  for (let start = 0; start < changes.length; start += 250)
    editor.onDisk(Object.fromEntries(changes.slice(start, start + 250)));
  expect(await editor.filesWithDiagnostics()).toEqual(Object.keys(added).sort());
});

test('a rule that throws costs only that rule on that file, and is reported', async () => {
  const dist = temporaryFolder();
  cpSync(dirname(BUNDLE), dist, { recursive: true });
  const packPath = join(dist, 'packs/aso-2.0.0-beta.4.json');
  const pack = JSON.parse(readFileSync(packPath, 'utf8'));
  const { rules } = pack;
  const sound = rules.find(({ id }) => id === LOCATION_RULE);
  rules.push({ ...sound, id: 'aso-2.0.0-beta.4/faulty', name: 'faulty', kind: 'unknown', triggers: [['unlucky']] });
  writeFileSync(packPath, JSON.stringify(pack));

  const files = { 'a.yaml': queueService('unlucky'), 'b.yaml': queueService() };
  const editor = await startEditor(files, { bundle: join(dist, 'breakwater.js') });
  expect(await editor.diagnostics('a.yaml')).toMatchObject([
    { code: LOCATION_RULE },
    { code: 'skipped', message: expect.stringContaining('aso-2.0.0-beta.4/faulty failed') },
  ]);
  expect(await editor.codes('b.yaml')).toEqual([LOCATION_RULE]);
  await editor.run((await editor.actions('a.yaml', 'location'))[0]);
  expect(editor.text('a.yaml')).toBe(fixedQueueService('unlucky'));
});

describe('several folders', () => {
  const FILES = {
    'one/a.yaml': queueService(),
    'one/inner/a.yaml': queueService(),
    'two/a.yaml': queueService(),
    'two/breakwater.yaml': 'versions:\n  aso: 2.0.0-beta.4\n',
    'three/a.yaml': queueService(),
  };

  test('each has its own settings, and a folder inside another is fixed once', async () => {
    const editor = await startEditor(FILES, { folders: ['one', 'one/inner', 'two'] });
    expect(await editor.diagnostics('one/a.yaml')).toMatchObject([{ severity: 2 }]);
    expect(await editor.diagnostics('two/a.yaml')).toContainEqual(expect.objectContaining({ severity: 1 }));
    const { files } = await editor.bulk({ scope: {} });
    expect(files.map(({ uri }) => editor.name(uri))).toEqual(['one/a.yaml', 'one/inner/a.yaml', 'two/a.yaml']);
  });

  test('can be added and removed', async () => {
    const editor = await startEditor(FILES, { folders: ['one', 'two'] });
    await editor.idle();
    const folder = (name: string) => ({ name, uri: editor.uri(name) });
    editor.notify('workspace/didChangeWorkspaceFolders', {
      event: { added: [folder('three')], removed: [folder('one')] },
    });
    expect(await editor.filesWithDiagnostics()).toEqual(['three/a.yaml', 'two/a.yaml']);
  });

  test('a mistake in the settings of one, or one that is missing, leaves the others checked', async () => {
    const editor = await startEditor(
      { ...FILES, 'two/breakwater.yaml': 'versions: [' },
      { folders: ['two', 'three', 'none'] },
    );
    expect(await editor.filesWithDiagnostics()).toEqual(['three/a.yaml', 'two/breakwater.yaml']);
  });
});

test.each([
  ['yaml', queueService(), 'location'],
  ['terraform', SECRET, 'automatic'],
])(
  'an untitled %s buffer is checked and fixed without any folder, and is cleared on closing',
  async (language, text, word) => {
    const editor = await startEditor({}, { folders: [] });
    const name = 'untitled:Untitled-1';
    editor.open(name, text, language);
    expect(await editor.codes(name)).toHaveLength(1);
    await editor.run((await editor.actions(name, word))[0]);
    expect(editor.text(name)).not.toContain(word);
    editor.type(name, text);
    expect(await editor.filesWithDiagnostics()).toEqual([name]);
    editor.close(name);
    expect(await editor.filesWithDiagnostics()).toEqual([]);
  },
);

test('a document from git, or an untitled note, is left alone', async () => {
  const editor = await startEditor({});
  editor.open('git:/repo/a.yaml', queueService(), 'yaml');
  editor.open('untitled:Untitled-1', queueService());
  expect(await editor.filesWithDiagnostics()).toEqual([]);
  expect(await editor.actions('git:/repo/a.yaml', 'location')).toEqual([]);
});

test.each([
  ['main.tf', 'resource "google_storage_bucket" "b" {\n  name = upper("ab")\n}\n', `\n${SECRET}`, /^google-5\//],
  ['a.yaml', 'kind: "Thing"\nspec: { list: [a] }\n', `\n---\n${queueService()}`, /^aso/],
])(
  'while %s is typed key by key, the finding further down stays and no other appears',
  async (name, typed, rest, rule) => {
    const editor = await startEditor({ 'versions.tf': versions('~> 4.84') });
    editor.open(name, rest);
    for (let length = 1; length <= typed.length; length++) {
      editor.type(name, typed.slice(0, length) + rest);
      const diagnostics = await editor.diagnostics(name);
      const findings = diagnostics.filter(({ code }) => code !== 'skipped');
      expect(findings, typed.slice(0, length)).toMatchObject([{ code: expect.stringMatching(rule) }]);
      expect(diagnostics.filter(({ code, severity }) => code === 'skipped' && severity !== 3)).toEqual([]);
    }
  },
);

test('while a Go function is typed key by key, the finding further down stays and no other appears', async () => {
  const name = 'api/v1/basket.go';
  const [head, rest] = OPERATOR[name].split(/(?=\nvar _)/);
  const typed = 'func f(a int) {\n\tif a > 0 {\n\t\tg("x")\n\t}\n}\n';
  const editor = await startEditor(OPERATOR);
  editor.open(name);
  const expected = await editor.codes(name);
  expect(expected).toContain('controller-runtime-0.20/defaulter-interface');
  for (let length = 1; length <= typed.length; length++) {
    editor.type(name, head! + typed.slice(0, length) + rest!);
    const codes = (await editor.codes(name)).filter((code) => code !== 'skipped');
    expect(codes, typed.slice(0, length)).toEqual(expected);
  }
});

test('names from files stay text in hovers, notifications and the status item', async () => {
  const link = '[x](command:workbench.action.quit)';
  const editor = await startEditor({
    [`${link}/a.yaml`]: queueService(),
    [`${link}/main.tf`]: `${versions('~> 4.84')}resource "google_cloudiot_registry" "a\`${link}<img src=x>" {\n  name = "a"\n}\n`,
  });
  await editor.idle();
  const preview = await editor.preview({ scope: {} });
  editor.open(`${link}/a.yaml`, `# New.\n${queueService()}`);
  const message = await editor.apply({ scope: {} }, preview).then(() => 'applied', String);
  const { statuses } = await editor.request('breakwater/moduleStatus', { uri: editor.uri(`${link}/main.tf`) });
  for (const text of [message, statuses[0]!.source]) {
    expect(text).toContain('workbench.action.quit');
    expect(text).not.toContain('](');
  }
  const hover = (await editor.hover(`${link}/main.tf`, 'google_cloudiot_registry'))!;
  expect(hover).toContain('workbench.action.quit');
  expect(new MarkdownIt({ html: true }).render(hover)).not.toMatch(/href="command:|<img/);
});

test('the server exits with status 0 when asked, and also when its client goes away', async () => {
  const [polite, vanished] = [await startEditor({ 'a.yaml': queueService() }), await startEditor({})];
  await polite.connection.sendRequest('shutdown');
  void polite.connection.sendNotification('exit');
  expect(await once(polite.child, 'exit')).toEqual([0, null]);
  await vanished.idle();
  vanished.child.stdin.end();
  expect((await once(vanished.child, 'exit'))[1]).toBeNull();
});
