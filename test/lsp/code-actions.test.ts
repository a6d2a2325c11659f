import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { AS_EXTENSION, FULL, startEditor } from './client';
import { CLUSTER, fixedQueueService, LOCATION_RULE, NAT, OPERATOR, queueService, SECRET, versions } from './samples';

const titled = (actions, title: RegExp) => actions.find((action) => title.test(action.title));

describe.each([
  ['resolves edits', FULL],
  ['has no capabilities', {}],
])('in a client that %s', (_, capabilities) => {
  test.each([
    ['a.yaml', 'location'],
    ['main.tf', 'automatic'],
    ['api/v1/basket.go', 'Defaulter'],
  ])('the first quick fix in %s clears its finding', async (file, word) => {
    const files = { ...OPERATOR, 'a.yaml': queueService(), 'main.tf': versions('~> 4.84') + SECRET };
    const editor = await startEditor(files, { capabilities });
    editor.open(file);
    const diagnostics = await editor.diagnostics(file);
    const [first] = await editor.actions(file, word);
    expect(first).toMatchObject({ kind: 'quickfix', isPreferred: true, diagnostics });
    await editor.run(first);
    expect(await editor.codes(file)).toEqual([]);
  });

  test.each([/on this line/, /Ignore .* in this file/])('%s silences the finding', async (title) => {
    const editor = await startEditor({ 'a.yaml': queueService() }, { capabilities });
    editor.open('a.yaml');
    await editor.run(titled(await editor.actions('a.yaml', 'location'), title));
    expect(editor.text('a.yaml')).toMatch(/\nspec:\n {2}# breakwater: ignore(-file)? aso\S+ -- reason\n {2}location:/);
    expect(await editor.codes('a.yaml')).toEqual([]);
  });
});

test('a fix that reaches into a closed file is one edit', async () => {
  const editor = await startEditor(OPERATOR);
  editor.open('api/v1/basket.go');
  const { edit } = await editor.run((await editor.actions('api/v1/basket.go', 'Defaulter'))[0]);
  expect(edit!.documentChanges).toHaveLength(2);
  expect(editor.text('api/v1/setup.go')).toContain('WithDefaulter(');
});

describe('a fix that the pin would reject', () => {
  const FILES = {
    'versions.tf': versions('~> 4.50'),
    'main.tf': SECRET + CLUSTER + CLUSTER.replace('"main" {', '"b" {'),
  };

  test('opens the preview of the upgrade, and has no edit of its own', async () => {
    const editor = await startEditor(FILES, AS_EXTENSION);
    const [first, ...others] = await editor.actions('main.tf', 'automatic');
    expect(first!.title).toBe('Upgrade to provider 5 with this fix: Replace with an `auto` block…');
    expect(await editor.send('codeAction/resolve', first!)).toMatchObject({
      command: { command: 'breakwater.preview' },
    });
    expect(others.map(({ title }) => title).filter((title) => !title.startsWith('Ignore'))).toEqual([]);
  });

  test('comes with the pin and the safe fixes, and with no other fix to review', async () => {
    const editor = await startEditor(FILES);
    const actions = await editor.actions('main.tf', 'google_container_cluster');
    await editor.run(titled(actions, /deletion_protection = false.*\(needs review\)$/));
    expect(editor.text('versions.tf')).toBe(versions('~> 5.45'));
    expect(editor.text('main.tf')).toContain('auto {}');
    expect(editor.text('main.tf').match(/deletion_protection/g)).toHaveLength(1);
  });

  test('is refused if the pin was lowered after it was offered', async () => {
    const editor = await startEditor({ ...FILES, 'versions.tf': versions('5.45.0') });
    const [action] = await editor.actions('main.tf', 'automatic');
    editor.onDisk({ 'versions.tf': versions('4.20.0') }, false);
    expect((await editor.run(action)).edit).toBeUndefined();
    expect(editor.messages).toEqual([expect.stringContaining('its version has changed')]);
  });
});

test('with no version, a fix says what it needs and is not preferred, and Set Version is beside it', async () => {
  const editor = await startEditor({ 'main.tf': SECRET }, AS_EXTENSION);
  const [fix, setVersion] = await editor.actions('main.tf', 'automatic');
  expect(fix).toMatchObject({ title: expect.stringMatching(/\(needs provider 4\.84\)$/), isPreferred: false });
  expect(setVersion!.command).toMatchObject({
    command: 'breakwater.setVersion',
    arguments: ['google', editor.uri('main.tf')],
  });
});

test('the light bulb answers a changed default for the whole root', async () => {
  const files = { 'versions.tf': versions('~> 4.84'), 'a.tf': NAT, 'b.tf': NAT.replace('"egress" {', '"b" {') };
  const editor = await startEditor(files, AS_EXTENSION);
  const { command } = titled(
    await editor.actions('a.tf', 'google_compute'),
    /^Accept the new default in the whole root/,
  );
  await editor.bulk(command.arguments[0]);
  for (const name of ['a.tf', 'b.tf'])
    expect(editor.text(name)).toContain('enable_endpoint_independent_mapping = false');
});

test('a blank is a tab stop, in a snippet that starts in the first column so that no editor indents it', async () => {
  const editor = await startEditor({ 'a.yaml': queueService() });
  editor.open('a.yaml');
  const { edit } = await editor.run(titled(await editor.actions('a.yaml', 'location'), /on this line/));
  expect(edit!.documentChanges).toMatchObject([
    { edits: [{ range: { start: { character: 0 } }, snippet: { value: expect.stringContaining('-- ${1:reason}') } }] },
  ]);
});

test('fixing all of a rule leaves other rules and other files', async () => {
  const other =
    'apiVersion: dbformariadb.azure.com/v1beta20180601\nkind: Database\nspec:\n  charset: utf8\n  tags: {}\n';
  const editor = await startEditor({
    'a.yaml': [queueService('a'), other, queueService('b')].join('---\n'),
    'b.yaml': queueService(),
  });
  editor.open('a.yaml');
  await editor.run(titled(await editor.actions('a.yaml', 'location'), /^Fix all 2 findings of /));
  expect(editor.text('a.yaml')).toBe([fixedQueueService('a'), other, fixedQueueService('b')].join('---\n'));
  expect(await editor.codes('b.yaml')).toEqual([LOCATION_RULE]);
  expect(titled(await editor.actions('b.yaml', 'location'), /^Fix all/)).toBeUndefined();
});

describe('fix on save', () => {
  test('applies the safe fix of a break, and leaves silent changes and fixes to review', async () => {
    const editor = await startEditor({ 'versions.tf': versions('~> 4.84'), 'main.tf': SECRET + NAT + CLUSTER });
    editor.open('main.tf');
    const actions = await editor.actions('main.tf', 'resource', ['source.fixAll']);
    expect(actions).toMatchObject([{ kind: 'source.fixAll.breakwater' }]);
    await editor.run(actions[0]);
    expect(editor.text('main.tf')).toBe(SECRET.replace('automatic = true', 'auto {}') + NAT + CLUSTER);
  });

  test.each([
    ['is valid on only one side of the upgrade', { 'a.yaml': queueService() }, 'a.yaml'],
    ['needs the bump', { 'main.tf': versions('~> 4.50') + SECRET }, 'main.tf'],
    ['needs a release that nothing vouches for', { 'main.tf': SECRET }, 'main.tf'],
    [
      'only a stated version allows, against the module’s own pin',
      { 'breakwater.yaml': 'versions: { google: 5.0.0 }', 'b/main.tf': versions('4.50.0') + SECRET },
      'b/main.tf',
    ],
    ['edits another file', OPERATOR, 'api/v1/basket.go'],
  ])('offers nothing for a fix that %s', async (reason, files, name) => {
    const editor = await startEditor(files);
    const renamed =
      'apiVersion: dbformariadb.azure.com/v1beta20180601\nkind: Server\nspec:\n  properties:\n    serverPropertiesForDefaultCreate:\n      createMode: Default\n';
    editor.open(name, reason.includes('one side') ? renamed : undefined);
    expect(await editor.codes(name)).not.toEqual([]);
    expect(await editor.actions(name, 'e', ['source.fixAll.breakwater'])).toEqual([]);
  });

  test('does not rewrite a call whose finding is ignored', async () => {
    const ignore = '// breakwater: ignore controller-runtime-0.20/implicit-webhook -- later';
    const setup = OPERATOR['api/v1/setup.go'].replace(/^[^]*?\)\n\n/, '').replace('For(b).', `For(b). ${ignore}`);
    const text = `${OPERATOR['api/v1/basket.go'].replace('(\n', '(\n\tctrl "sigs.k8s.io/controller-runtime"\n')}\n${setup}`;
    const editor = await startEditor({ 'go.mod': OPERATOR['go.mod'], 'api/v1/basket.go': text });
    editor.open('api/v1/basket.go');
    expect(await editor.codes('api/v1/basket.go')).toEqual(['controller-runtime-0.20/defaulter-interface']);
    for (const action of await editor.actions('api/v1/basket.go', 'e', ['source.fixAll'])) await editor.run(action);
    expect(editor.text('api/v1/basket.go')).toBe(text);

    await editor.run((await editor.actions('api/v1/basket.go', 'Defaulter'))[0]);
    expect(editor.text('api/v1/basket.go'), 'asked for, it does').toContain('WithDefaulter(');
  });
});

test('a quick fix that would hide another finding is refused, with the reason', async () => {
  const editor = await startEditor({ 'main.tf': SECRET, 'nat.tf': NAT });
  editor.open('main.tf');
  expect((await editor.run((await editor.actions('main.tf', 'automatic'))[0])).edit).toBeUndefined();
  expect(editor.messages).toEqual([expect.stringContaining('would hide `google-5/nat-eim` at nat.tf:1')]);
});

describe('a stale action', () => {
  test('is refused once the buffer has changed, and the user is told', async () => {
    const editor = await startEditor({ 'a.yaml': queueService() });
    editor.open('a.yaml');
    const [action] = await editor.actions('a.yaml', 'location');
    editor.type('a.yaml', queueService('other1'));
    expect((await editor.run(action)).edit).toBeUndefined();
    expect(editor.messages).toEqual([expect.stringContaining('has changed since')]);
  });

  test('cannot misplace an edit in another file that changed without a word from the watcher', async () => {
    const editor = await startEditor(OPERATOR);
    editor.open('api/v1/basket.go');
    const [action] = await editor.actions('api/v1/basket.go', 'Defaulter');
    writeFileSync(join(editor.root, 'api/v1/setup.go'), `// Moved\n// down.\n${OPERATOR['api/v1/setup.go']}`);
    await editor.run(action);
    expect(editor.text('api/v1/setup.go')).toMatch(/For\(b\)\.\n\t\tWithDefaulter\(.*\)\.\n\t\tComplete\(\)/);
  });
});

test('a fix is refused whole if the editor would spoil one of its files', async () => {
  const editor = await startEditor({
    ...OPERATOR,
    'api/v1/setup.go': OPERATOR['api/v1/setup.go'].replace('\n', '\r\n'),
  });
  editor.open('api/v1/basket.go');
  expect((await editor.run((await editor.actions('api/v1/basket.go', 'Defaulter'))[0])).edit).toBeUndefined();
  expect(editor.messages).toEqual([expect.stringContaining('api/v1/setup.go mixes line ends')]);
});

test.each(['closed', 'open'])(
  'a file that is not valid UTF-8 is reported on, and nothing edits it while it is %s',
  async (state) => {
    const bytes = Buffer.from(`# Caf\xe9\n${queueService()}`, 'latin1');
    const editor = await startEditor({ 'a.yaml': bytes });
    if (state === 'open') editor.open('a.yaml');
    expect(await editor.codes('a.yaml')).toEqual([LOCATION_RULE]);
    expect(await editor.hover('a.yaml', 'location')).toContain('not UTF-8');
    const actions = [...(await editor.actions('a.yaml', 'location')), ...(await editor.actions('a.yaml', 'metadata'))];
    expect(titled(actions, /^Ignore/)).toBeDefined();
    expect(actions.map(({ kind }) => kind)).toContain('refactor.rewrite');
    for (const action of actions) expect((await editor.run(action)).edit, action.title).toBeUndefined();
    expect(editor.messages).toEqual(actions.map(() => expect.stringContaining('not UTF-8')));
    expect(await editor.bulk({ scope: {} })).toMatchObject({
      files: [],
      message: expect.stringContaining('1 finding is left'),
    });
  },
);

test('a pack’s own action adds the reconcile policy to a manifest, and takes it out again', async () => {
  const editor = await startEditor({ 'a.yaml': queueService() });
  editor.open('a.yaml');
  await editor.run((await editor.actions('a.yaml', 'metadata', ['refactor']))[0]);
  expect(editor.text('a.yaml')).toContain('serviceoperator.azure.com/reconcile-policy: skip');
  await editor.run((await editor.actions('a.yaml', 'metadata', ['refactor']))[0]);
  expect(editor.text('a.yaml')).toBe(queueService());
});
