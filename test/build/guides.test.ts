import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bringGuides } from '../../scripts/build/guides';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';

const PAGES: Record<string, string> = {
  '/guide': 'The guide.',
  '/licence': 'The licence.',
  '/release': '{"body":"The notes."}',
};
const sha256 = createHash('sha256').update('The guide.').digest('hex');
let requests = 0;
const server = createServer((request, response) => {
  requests++;
  response.writeHead(request.url! in PAGES ? 200 : 404).end(PAGES[request.url!]);
});
const address = (path: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
const guide = (file: string, path: string, download = {}) => ({
  title: file,
  file,
  download: { url: address(path), ...download },
});

beforeAll(() => new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve)));
afterAll(() => void server.close());

test('downloads guides, licences and release notes, and only once', async () => {
  const root = temporaryFolder();
  const guides = [
    { ...guide('a.md', '/guide', { sha256 }), licenceFile: { file: 'LICENSE-a', url: address('/licence') } },
    guide('b.txt', '/release', { field: 'body' }),
  ];
  for (const [name, expectedRequests] of [
    ['first', 3],
    ['second', 0],
  ] as const) {
    requests = 0;
    expect(await bringGuides(guides, { cache: join(root, 'cache') }, join(root, name))).toEqual([]);
    expect(readFolder(join(root, name))).toEqual({
      'a.md': 'The guide.',
      'LICENSE-a': 'The licence.',
      'b.txt': 'The notes.',
    });
    expect(requests).toBe(expectedRequests);
  }
});

test('warns and goes on when a guide is missing or has changed', async () => {
  const root = temporaryFolder();
  const guides = [guide('gone.md', '/gone'), guide('changed.md', '/licence', { sha256 }), guide('a.md', '/guide')];
  expect(await bringGuides(guides, { cache: join(root, 'cache') }, join(root, 'out'))).toEqual([
    expect.stringMatching(/^gone\.md .*404/),
    expect.stringMatching(/^changed\.md .*SHA-256/),
  ]);
  expect(readFolder(join(root, 'out'))).toEqual({ 'a.md': 'The guide.' });
});

test('with a folder of guides, asks no server, even for one that the folder lacks', async () => {
  const root = temporaryFolder({ 'guides/a.md': 'The guide.' });
  requests = 0;
  const sources = { folder: join(root, 'guides'), cache: join(root, 'cache') };
  const warnings = await bringGuides(
    [guide('a.md', '/guide', { sha256 }), guide('b.md', '/guide')],
    sources,
    join(root, 'out'),
  );
  expect([warnings.length, requests]).toEqual([1, 0]);
  expect(readFolder(join(root, 'out'))).toEqual({ 'a.md': 'The guide.' });
});
