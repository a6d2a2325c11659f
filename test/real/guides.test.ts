import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/build/packs';
import { locate } from '../../server/src/report/passage';
import { guideText } from '../../server/src/workspace/guides';
import { git } from '../support/command';
import { sourceCatalog } from '../support/memory';

const quoted = sourceCatalog().upgrades.filter(({ guide }) => guide.file);

describe.each(quoted.map((upgrade) => [upgrade.id, upgrade] as const))(
  '%s',
  (_, { guide, rules, manual, expect: expected }) => {
    test('every locator finds its passage, or the rule is marked as omitted', () => {
      const text = guideText(guide);
      expect(text, `the build has ${guide.file}`).toBeDefined();
      const entries = [
        ...rules.map(({ id, guide }) => ({ title: id, guide })),
        ...[...manual, ...expected].filter((item) => item.guide),
      ];
      const lost = entries.filter(
        ({ guide: locator }) => locator !== 'omitted' && !(locator && locate(text!, locator)),
      );
      expect(lost.map(({ title }) => title)).toEqual([]);
    });
  },
);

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
  const theirs = new Set(quoted.flatMap(({ guide }) => runs(guideText(guide) ?? '')));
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
