import { expect, test } from 'vitest';
import { command, startEditor } from './client';
import { NAT, queueService, SECRET, versions } from './samples';

const FILES = { 'deploy/a.yaml': queueService(), 'infra/main.tf': versions('~> 4.84') + SECRET + NAT };

/** The arguments of each link that opens a file, by the link's text. */
function linksIn(html: string) {
  const links = html.matchAll(/<a href="command:breakwater\.openPlace\?([^"]+)"><code>(.*?)<\/code>/g);
  return Object.fromEntries([...links].map(([, query, text]) => [text, JSON.parse(decodeURIComponent(query!))]));
}

test('the plan is the command’s, for the workspace and for one root', async () => {
  const editor = await startEditor(FILES);
  expect((await editor.plan()).trim()).toBe(command(editor.root, 'plan').trim());
  const ofRoot = await editor.plan({ dependency: 'google', roots: [editor.uri('infra')] });
  expect(ofRoot.trim()).toBe(command(editor.root, 'plan', 'infra').replace('plan', 'plan for `infra`').trim());
});

test('it is rendered with a link to each line, also of unsaved text', async () => {
  const editor = await startEditor(FILES);
  editor.open('infra/main.tf', `\n\n${FILES['infra/main.tf']}`);
  const { html } = await editor.request('breakwater/plan', {});
  expect(linksIn(html)).toMatchObject({ 'infra/main.tf:15': [editor.uri('infra/main.tf'), 15] });
  expect(html).toContain('<li class="task">');
});

test('a file’s name stays text', async () => {
  const name = '<img src=x>"[a](command:quit)/main.tf';
  const editor = await startEditor({ [name]: FILES['infra/main.tf'] });
  const { html } = await editor.request('breakwater/plan', {});
  expect(html).not.toMatch(/<img|href="command:quit/);
  expect(Object.values(linksIn(html))).toContainEqual([editor.uri(name), 13]);
});

test('each workspace folder has a plan of its own, with paths from that folder', async () => {
  const editor = await startEditor(
    { 'one/deploy/a.yaml': queueService(), 'two/infra/main.tf': FILES['infra/main.tf'] },
    { folders: ['one', 'two'] },
  );
  const { markdown, html } = await editor.request('breakwater/plan', {});
  expect(markdown).toMatch(
    /^# Upgrade plan for `one`[^]*`deploy\/a\.yaml:6`[^]*# Upgrade plan for `two`[^]*`infra\/main\.tf:13`/,
  );
  expect(markdown).not.toContain(editor.root);
  expect(linksIn(html)['infra/main.tf:13']).toEqual([editor.uri('two/infra/main.tf'), 13]);
});

test('a mistake in one breakwater.yaml is listed, and the rest is planned', async () => {
  const editor = await startEditor({ ...FILES, 'deploy/breakwater.yaml': 'exlude: []\n' });
  await editor.idle();
  expect(await editor.plan()).toMatch(/`infra\/main\.tf:13`[^]*## Skipped[^]*`deploy\/breakwater\.yaml`/);
});
