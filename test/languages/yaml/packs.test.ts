import { expect, test } from 'vitest';
import { sourceCatalog } from '../../support/memory';

const upgrades = () => sourceCatalog().steps('aso');

test('each rule has a short title that no other in its pack has', () => {
  for (const { rules } of upgrades()) {
    const titles = rules.map(({ title }) => title);
    expect(titles.filter((title) => title.length > 80 || /\{\{|\.$/.test(title))).toEqual([]);
    expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
  }
});

// The runbook reads this label, so a rewording would drop objects from the migration.
test('the packs with a runbook, and only those, mark rules "migrate immediately"', () => {
  for (const { id, rules, runbook } of upgrades()) {
    const timings = new Set(rules.flatMap(({ labels }) => labels.Timing ?? []));
    timings.delete('upgrade when modified');
    expect([...timings], id).toEqual(runbook ? ['migrate immediately'] : []);
  }
});
