import { expect, test } from 'vitest';
import { concernsMove } from '../../server/src/report/rollout-steps';

test.each([
  ['minor', '2.13.0', '2.14.3', false],
  ['minor', '2.13.x', '2.15.0', true],
  ['minor', '2.0.0-beta.3', '2.0.0', false],
  ['minor', '1.9.0', '2.0.0', false],
  ['minor', '1.9.0', '2.1.0', true],
  ['minor', undefined, '2.1.0', true],
  ['major', '4.x', '5.45.2', false],
  ['major', '4.x', '6.0.0', true],
  [undefined, '2.13.0', '2.13.1', true],
] as const)('a step with ifSkipping %s concerns a move from %s to %s: %s', (ifSkipping, from, to, expected) => {
  expect(concernsMove({ when: 'with', title: 'Step', text: 'Do it.', ifSkipping }, from, to)).toBe(expected);
});
