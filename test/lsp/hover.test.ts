import { expect, test } from 'vitest';
import { startEditor } from './client';
import { quotesGuide, shippedGuide } from './guide-words';
import { OPERATOR, queueService, SECRET, versions } from './samples';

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
