import { expect, test } from 'vitest';
import { Recent } from '../../server/src/engine/recent';

function dropped(count: number, budget: number, touches: [string, number][]) {
  const gone: string[] = [];
  const recent = new Recent<string>(count, budget, (item) => gone.push(item));
  for (const [item, weight] of touches) recent.touch(item, weight);
  return gone.join('');
}

const each = (items: string, weight: number) => [...items].map((item): [string, number] => [item, weight]);

test('the item that was used longest ago goes first', () => {
  expect(dropped(2, 0, each('abac', 1))).toBe('b');
});

test('light items stay while they fit the budget, and the latest stay however heavy', () => {
  expect(dropped(2, 100, each('abcdeabcde', 20))).toBe('');
  expect(dropped(2, 100, [...each('abc', 20), ...each('de', 500)])).toBe('abc');
});
