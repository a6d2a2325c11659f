import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { bringGuides } from '../../scripts/build/guides';
import { PinnedFiles } from '../../scripts/build/pinned-file';
import type { Pack } from '../../server/src/engine/catalog/pack';
import type { Locator } from '../../server/src/engine/model/rule';
import { readFolder } from '../support/folders';
import { sourceCatalog } from '../support/memory';
import { temporaryFolder } from '../support/temporary';

const HULL = 'package hull\n\n// Keel steadies a boat.\n//\n// Deprecated: Use\n// a fin.\ntype Keel struct{}\n';
const PAGES: Record<string, string> = {
  '/guide': 'The guide.',
  '/licence': 'The licence.',
  '/raw/v1.0.0/LICENSE': 'The licence.',
  '/raw/v1.0.0/hull/hull.go': HULL,
};
const hash = (text: string) => createHash('sha256').update(text).digest('hex');
let requests = 0;
const server = createServer((request, response) => {
  requests++;
  response.writeHead(request.url! in PAGES ? 200 : 404).end(PAGES[request.url!]);
});
const address = (path: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;

beforeAll(async () => {
  // These tests are of a machine with Node alone. test/real has the one with Go.
  vi.stubEnv('PATH', '');
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
});
afterAll(() => {
  vi.unstubAllEnvs();
  server.close();
});

const pack = (fields: object) => ({ dependency: { id: 'boats' }, guide: {}, rules: [], ...fields }) as unknown as Pack;
const withGuide = (file: string, path: string) =>
  pack({
    guide: {
      file,
      download: { url: address(path), sha256: hash(path === '/guide' ? 'The guide.' : 'Another text.') },
      licenceFile: { file: 'LICENSE-a', url: address('/licence') },
    },
  });
const quoting = (locator: Locator) =>
  pack({ rules: [{ id: 'boats-2/keel', guide: { source: 'v1.0.0/hull/hull.go', symbol: 'hull.Keel', ...locator } }] });
const source = (hull = HULL) => ({
  dependency: 'boats',
  repository: address(''),
  goModule: 'boats.example/boats',
  owner: 'Boats',
  licence: 'MIT',
  licenceFile: 'v1.0.0/LICENSE',
  files: { 'v1.0.0/LICENSE': hash('The licence.'), 'v1.0.0/hull/hull.go': hash(hull) },
});

async function bring(packs: Pack[], sources: ReturnType<typeof source>[], files = new PinnedFiles(temporaryFolder())) {
  const destination = join(temporaryFolder(), 'guides');
  requests = 0;
  const result = await bringGuides(packs, sources, files, destination);
  const [excerpt] = result.packs.flatMap(({ rules }) => rules.map(({ guide }) => (guide as Locator).excerpt));
  return { missing: result.missing, shipped: readFolder(destination), excerpt, requests };
}

test('downloads guides and licences, and only once', async () => {
  const cache = temporaryFolder();
  const shipped = { 'a.md': 'The guide.', 'LICENSE-a': 'The licence.' };
  for (const requests of [2, 0]) {
    expect(await bring([withGuide('a.md', '/guide')], [], new PinnedFiles(cache))).toEqual({
      missing: [],
      shipped,
      requests,
    });
  }
});

test('lists a guide that is gone or has changed, and goes on', async () => {
  const packs = [withGuide('gone.md', '/gone'), withGuide('changed.md', '/licence'), withGuide('a.md', '/guide')];
  const { missing, shipped } = await bring(packs, []);
  expect(missing).toEqual([expect.stringMatching(/^changed\.md .*SHA-256/), expect.stringMatching(/^gone\.md .*404/)]);
  expect(shipped).toEqual({ 'a.md': 'The guide.', 'LICENSE-a': 'The licence.', 'MISSING.txt': missing.join('\n') });
});

test('with a folder of guides, asks no server, even for a file that the folder lacks', async () => {
  const folder = temporaryFolder({
    'a.md': 'The guide.',
    'LICENSE-a': 'The licence.',
    'boats/v1.0.0/hull/hull.go': HULL,
  });
  const packs = [withGuide('a.md', '/guide'), withGuide('b.md', '/guide'), quoting({})];
  expect(await bring(packs, [source()], new PinnedFiles(temporaryFolder(), folder))).toMatchObject({
    missing: [expect.stringMatching(/^b\.md /), expect.stringMatching(/^boats\/v1\.0\.0\/LICENSE /)],
    shipped: { 'a.md': 'The guide.' },
    excerpt: { text: expect.stringMatching(/^Keel steadies/) },
    requests: 0,
  });
});

test('refuses a guide that is not pinned', async () => {
  const guide = { file: 'a.md', download: { url: address('/guide') } };
  await expect(bring([pack({ guide })], [])).rejects.toThrow('sha256');
});

test('takes a doc comment from a pinned file, with its name, its address and the licence', async () => {
  const { excerpt, shipped } = await bring([quoting({ keywords: ['deprecated'] })], [source()]);
  expect(excerpt).toEqual({
    title: 'doc comment of `hull.Keel`, boats v1.0.0',
    page: address('/blob/v1.0.0/hull/hull.go'),
    text: 'Deprecated: Use\na fin.',
  });
  expect(shipped).toEqual({ 'LICENSE-boats': 'The licence.' });
});

test('keeps the link but not the words of a source file that has changed', async () => {
  const { excerpt, missing } = await bring([quoting({})], [source('package other\n')]);
  expect(Object.keys(excerpt!)).toEqual(['title', 'page']);
  expect(missing).toEqual([expect.stringMatching(/hull\.go .*SHA-256/)]);
});

test('fails on a locator that names an unpinned file, or finds nothing', async () => {
  await expect(bring([quoting({ source: 'v2.0.0/a.go' })], [source()])).rejects.toThrow('does not pin v2.0.0/a.go');
  await expect(bring([quoting({ symbol: 'hull.Mast' })], [source()])).rejects.toThrow('finds nothing');
});

test('nothing is quoted from controller-runtime’s release notes or said to be missing there, since they cannot be pinned', () => {
  const upgrades = sourceCatalog().upgrades.filter(({ dependency }) => dependency.id === 'controller-runtime');
  expect(upgrades.length).toBeGreaterThan(0);
  expect(upgrades.filter(({ guide }) => guide.file)).toEqual([]);
  const entries = upgrades.flatMap((upgrade) => [...upgrade.rules, ...upgrade.manual, ...upgrade.expect]);
  const aboutTheNotes = entries.filter(({ guide, correction }) => (guide ?? correction) && !(guide as Locator)?.source);
  expect(aboutTheNotes.map(({ title }) => title)).toEqual([]);
});
