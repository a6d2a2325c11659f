import { expect, test } from 'vitest';
import { AS_EXTENSION, startEditor } from './client';
import { quotesGuide, shippedGuide } from './guide-words';
import { OPERATOR, queueService, SECRET, TAINT, versions } from './samples';

const FILES = { ...OPERATOR, 'a.yaml': queueService(), 'main.tf': versions('~> 4.84') + SECRET };

test.each([
  ['aso-2.0.0-beta.4', 'a.yaml', 'location'],
  ['google-5', 'main.tf', 'automatic'],
  ['controller-runtime-0.20', 'api/v1/basket.go', 'Defaulter'],
])(
  'a hover for %s gives the summary, the guide’s own words and the fix, in that order',
  async (upgrade, file, word) => {
    const editor = await startEditor(FILES);
    editor.open(file);
    const hover = (await editor.hover(file, word))!;
    const guide = shippedGuide(upgrade);
    if (guide === undefined) return expect(hover).toMatch(/quote is missing/i);
    const quote = hover.split('\n').filter((line) => line.startsWith('>'));
    expect(quotesGuide(quote.join('\n'), guide, word)).toBe(true);
    expect(hover).toMatch(/\*\*breaks\*\*[^]*\n>[^]*\*\*Fix:\*\*/);
  },
);

test('there is no hover away from a finding, or in a file that Breakwater does not read', async () => {
  const editor = await startEditor({ ...FILES, 'notes.txt': 'location' });
  expect(await editor.hover('a.yaml', 'westeurope')).toBeUndefined();
  expect(await editor.hover('notes.txt', 'location')).toBeUndefined();
});

test('in VS Code, which shows the diagnostic above it, a hover does not repeat the message', async () => {
  const plain = await startEditor(FILES);
  const extension = await startEditor(FILES, { initializationOptions: { overview: true } });
  expect(await plain.hover('main.tf', 'automatic')).toMatch(/^.*was removed.*\n\n\*\*breaks\*\*/);
  expect(await extension.hover('main.tf', 'automatic')).toMatch(/^\*\*breaks\*\*.* provider 5\.0\n/);
});

const diffIn = (hover: string | undefined) => /```diff\n([^]*?)\n```/.exec(hover ?? '')?.[1];

test.each(['\n', '\r\n'])('a hover shows the fix as a diff, above the guide’s passage, with %j', async (lineEnd) => {
  const editor = await startEditor({ 'main.tf': FILES['main.tf'].replaceAll('\n', lineEnd) });
  const hover = (await editor.hover('main.tf', 'automatic'))!;
  expect(diffIn(hover)).toBe('  replication {\n-   automatic = true\n+   auto {}\n  }');
  expect(hover).toMatch(/```diff[^]*(\n> |quote is missing)/);
});

test('a long diff is cut', async () => {
  const taints = '      { key = "a", value = "b", effect = "NO_SCHEDULE" },\n'.repeat(6);
  const editor = await startEditor({ 'main.tf': TAINT.replace('[var.taint]', `[\n${taints}    ]`) });
  const lines = diffIn(await editor.hover('main.tf', 'taint'))!.split('\n');
  expect(lines).toHaveLength(15);
  expect(lines.at(-1)).toMatch(/\d+ more lines$/);
});

test('the other files of a fix are named', async () => {
  const editor = await startEditor(OPERATOR);
  expect(await editor.hover('api/v1/basket.go', 'Defaulter')).toContain('```\n\nIt also edits `api/v1/setup.go`.');
});

test.each([
  ['beside the edit', 'location', queueService().replace('spec:\n', 'spec:\n  adminPassword: hunter2\n')],
  [
    'on the line of the edit',
    'location',
    queueService().replace(/spec:[^]*/, 'spec: {location: x, password: "hunter2"}\n'),
  ],
  [
    'that the fix replaces',
    'secret:',
    'apiVersion: containerservice.azure.com/v1api20210501\nkind: ManagedCluster\nmetadata:\n  name: shop\n' +
      'spec:\n  servicePrincipalProfile:\n    clientId: x\n    secret: hunter2\n',
  ],
])('the diff masks a secret %s', async (_, word, text) => {
  const editor = await startEditor({ 'a.yaml': text });
  const hover = await editor.hover('a.yaml', word);
  expect(diffIn(hover)).toContain('********');
  expect(hover).not.toContain('hunter2');
});

test('text from the file cannot leave the diff’s block', async () => {
  const editor = await startEditor({ 'a.yaml': queueService().replace('spec:', 'spec: # ``` [x](command:quit)') });
  expect(await editor.hover('a.yaml', 'location')).toMatch(
    /\n````diff\n {2}spec: # ``` \[x\]\(command:quit\)\n[^`]*````\n/,
  );
});

test('where no version is known, the hover offers Set Version', async () => {
  const editor = await startEditor({ 'a (1)/main.tf': SECRET }, AS_EXTENSION);
  const [, query] = /\[Set Version…\]\(command:breakwater\.setVersion\?([^()]+)\)/.exec(
    (await editor.hover('a (1)/main.tf', 'automatic'))!,
  )!;
  expect(JSON.parse(decodeURIComponent(query!))).toEqual(['google', editor.uri('a (1)/main.tf')]);
});
