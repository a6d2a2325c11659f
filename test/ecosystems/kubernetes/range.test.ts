import { expect, test } from 'vitest';
import { boundsOf, raiseRange } from '../../../server/src/ecosystems/kubernetes/range';

test.each([
  ['2.3.0', '2.3.0', '2.3.0'],
  ['v2.0.0-beta.4', '2.0.0-beta.4', '2.0.0-beta.4'],
  ['2.3.x', '2.3.0', '2.3.x'],
  ['~2.3.1', '2.3.1', '2.3.x'],
  ['^2.3.0', '2.3.0', '2.x'],
  ['>=2.2.0, <2.4.0', '2.2.0', '2.3.x'],
  ['>= 2.2.0 <=2.3.1 !=2.3.0', '2.2.0', '2.3.1'],
  ['2.1.0 || 2.3.x', '2.1.0', '2.3.x'],
  ['>=2.3.0', '2.3.0', undefined],
  ['*', undefined, undefined],
])('`%s` allows %s to %s', (text, minimum, version) => {
  expect(boundsOf(text)).toEqual({ minimum, version });
});

test.each(['main', '>2.4.0 <2.3.0'])('`%s` allows no release', (text) => {
  expect(boundsOf(text)).toBeUndefined();
});

test.each([
  ['2.3.0', '2.4.0', '2.4.0'],
  ['v2.0.0-beta.3', '2.0.0-beta.4', 'v2.0.0-beta.4'],
  ['=2.3.0', '2.4.0', '=2.4.0'],
  ['~v2.3.0', '2.4.0', '~v2.4.0'],
  ['^2.3', '2.4.0', '^2.4.0'],
  ['>= 2.3.0', '2.4.0', '>= 2.4.0'],
  ['2.3.*', '2.4.0', '2.4.*'],
  ['2.3', '2.10.0', '2.10.x'],
  ['2.3.x', '2.15.1', '~2.15.1'],
  ['2.x', '2.4.0', '^2.4.0'],
  ['>=2.0.0 <3.0.0', '2.4.0', '>=2.4.0 <3.0.0'],
  ['>=2.2.0, <2.4.0', '2.4.0', '>=2.4.0, <2.5.0'],
  ['2.1.0 || 2.3.x', '2.4.0', '~2.4.0'],
])('`%s` is raised to %s as `%s`', (text, goal, raised) => {
  expect(raiseRange(text, goal)).toBe(raised);
});
