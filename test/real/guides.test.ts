import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/build/packs';
import { PinnedFiles } from '../../scripts/build/pinned-file';
import { pinnedFile, upstreamSources } from '../../scripts/build/upstream-source';
import { locate } from '../../server/src/report/passage';
import { guideText } from '../../server/src/workspace/guides';
import { loadBuiltInPacks } from '../../server/src/workspace/host';
import { git } from '../support/command';
import { temporaryFolder } from '../support/temporary';

const { catalog } = await loadBuiltInPacks();
const quoted = catalog.upgrades.filter(({ guide }) => guide.file);
const excerpts = catalog.rules.flatMap(({ id, guide }) =>
  typeof guide === 'object' && guide.source ? { id, ...guide.excerpt } : [],
);

describe.each(quoted.map((upgrade) => [upgrade.id, upgrade] as const))('%s', (_, upgrade) => {
  const { guide, rules, rollout, manual, expect: expected } = upgrade;
  test('every locator finds its passage, or the rule is marked as omitted', () => {
    const text = guideText(upgrade);
    expect(text, `the build has ${guide.file}`).toBeDefined();
    const entries = [
      ...rules.map(({ id, guide }) => ({ title: id, guide })),
      ...[...rollout, ...manual, ...expected].filter((item) => item.guide),
    ];
    const lost = entries.filter(({ guide: locator }) => locator !== 'omitted' && !(locator && locate(text!, locator)));
    expect(lost.map(({ title }) => title)).toEqual([]);
  });
});

test('every rule that quotes upstream’s source has its words, and the licence is shipped', () => {
  expect(excerpts.length).toBeGreaterThan(50);
  expect(excerpts.filter(({ text }) => !text)).toEqual([]);
  expect(excerpts.find(({ id }) => id === 'controller-runtime-0.20/validator-interface')).toMatchObject({
    title: 'doc comment of `admission.Validator`, controller-runtime v0.19.7',
    page: 'https://github.com/kubernetes-sigs/controller-runtime/blob/v0.19.7/pkg/webhook/admission/validator.go',
    text: expect.stringMatching(/^Validator [^]*\nDeprecated: .*CustomValidator/),
  });
  expect(readFileSync(join(ROOT, 'dist/guides/LICENSE-controller-runtime'), 'utf8')).toContain('Apache License');
});

test('Go is asked for a file of a module, and its answer is checked and kept', async () => {
  const [source] = upstreamSources(ROOT);
  const file = pinnedFile(source!, source!.licenceFile);
  const cache = temporaryFolder();
  // An empty folder of guides keeps every address from being requested.
  const files = new PinnedFiles(cache, temporaryFolder());
  await expect(files.read({ ...file, sha256: '0'.repeat(64) })).rejects.toThrow('SHA-256');
  expect((await files.read(file)).toString()).toContain('Apache License');
  expect(readdirSync(cache)).toEqual([file.sha256]);
});

test('the repository holds no sentence of a guide', () => {
  const LENGTH = 10;
  /** Runs of plain words. Lists of names and lines of code are facts, and have other characters among them. */
  const runs = (text: string) =>
    text
      .toLowerCase()
      .replace(/[`,]/g, '')
      .split(/[^a-z\s']+|\n\s*\n/)
      .map((phrase) => phrase.trim().split(/\s+/))
      .flatMap((words) => words.slice(LENGTH - 1).map((__, index) => words.slice(index, index + LENGTH).join(' ')));
  const theirs = new Set(
    [...quoted.map(guideText), ...excerpts.map(({ text }) => text)].flatMap((text) => runs(text ?? '')),
  );
  expect(theirs.size).toBeGreaterThan(1000);

  const files = git(ROOT, 'ls-files', '-z')
    .split('\0')
    .filter((name) => /\.(md|ya?ml|ts|tf|go|json)$/.test(name));
  const copied = files.flatMap((name) =>
    runs(readFileSync(join(ROOT, name), 'utf8'))
      .filter((run) => theirs.has(run))
      .map((run) => `${name}: ${run}`),
  );
  expect(copied).toEqual([]);
});
