import { expect, test } from 'vitest';
import { upgradePage } from '../../scripts/docs/upgrade-page';
import { sourceCatalog } from '../support/memory';

test('a page has an anchor for each rule, an example for each family, and a link for each correction', async () => {
  const upgrade = sourceCatalog().upgrade('controller-runtime-0.16')!;
  const page = await upgradePage(upgrade);
  const all = (pattern: RegExp) => [...page.matchAll(pattern)].map(([, found]) => found);

  const anchors = all(/<a id="(.*?)">/g);
  expect(anchors).toEqual(upgrade.rules.map(({ name }) => name));
  const index = all(/^- \[.*\]\(#(.*)\)$/gm);
  expect(anchors).toEqual(expect.arrayContaining(index));
  expect(index.length).toBeLessThan(anchors.length);
  expect(all(/^(```diff)/gm)).toHaveLength(index.length);
  expect(all(/\*\*Correction to .*?\]\((https:)/g)).toHaveLength(
    upgrade.rules.filter(({ correction }) => correction).length,
  );
});
