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

test('the packs with a runbook, and only those, have rules whose objects are created again', () => {
  for (const { id, rules, runbook } of upgrades()) {
    expect(
      rules.some(({ recreate }) => recreate),
      id,
    ).toBe(runbook !== undefined);
  }
});

test('the label that users read agrees with the mark that the runbook reads', () => {
  for (const { id, labels, recreate = false } of upgrades().flatMap(({ rules }) => rules)) {
    expect(labels.Timing === 'migrate immediately', id).toBe(recreate);
  }
});
