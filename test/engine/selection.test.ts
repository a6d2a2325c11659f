import { describe, expect, test } from 'vitest';
import { Checker } from '../../server/src/engine/check/checker';
import { validateSelection } from '../../server/src/engine/check/goal';
import type { Selection } from '../../server/src/engine/check/selection';
import { compareVersions } from '../../server/src/engine/model/version';
import { check, memoryProject, REPOSITORY, type Files, type RunOptions } from '../support/memory';
import { toyHost } from './toy';

const host = toyHost(
  {
    2: [
      { name: 'b2' },
      { name: 's2', impact: 'silent' },
      { name: 'undone', until: '2.3.0' },
      { name: 'late', since: '2.5.0' },
      { name: 'always', anyVersion: true },
    ],
    3: [{ name: 'b3' }, { name: 's3', impact: 'silent' }],
    4: [{ name: 'b4' }, { name: 's4', impact: 'silent' }],
    5: [{ name: 'b5' }, { name: 's5', impact: 'silent' }],
  },
  [3],
);
const EVERYTHING = 'thing b2 s2 undone late always b3 s3 b4 s4 b5 s5';

/** A finding that is already broken is marked with `!`. */
const names = (findings: readonly { rule: { name: string }; past: boolean }[]) =>
  findings.map(({ rule, past }) => rule.name + (past ? '!' : '')).join(' ');

async function seen(pin: string, options: RunOptions = {}, files: Files = { 'a.sh': EVERYTHING }) {
  return names((await check({ ...files, 'pin.sh': pin }, { host, ...options })).findings);
}

describe('a module of known version', () => {
  test.each([
    ['=1.0.0', 'b2 s2 undone late always!'],
    ['=2.0.0', 'b2! undone! late always! b3 s3 b4 s4'],
    ['=2.3.0', 'b2! late always! b3 s3 b4 s4'],
    ['1.0.0..2.x', 'b2! late! always! b3 s3 b4 s4'],
    ['=3.0.0', 'b2! late! always! b3! b4 s4'],
    ['=5.1.0', 'b2! late! always! b3! b4! b5!'],
  ])('at %s sees what still breaks, and every step up to its next stop', async (pin, expected) => {
    expect(await seen(pin)).toBe(expected);
  });

  test('sees a silent mistake of every version, also past its upgrade', async () => {
    const mistaken = toyHost({ 2: [{ name: 'slip', impact: 'silent', anyVersion: true }] }, []);
    expect(await seen('=2.1.0', { host: mistaken }, { 'a.sh': 'thing slip' })).toBe('slip!');
  });

  test('is told which release undid a break', async () => {
    const { findings } = await check({ 'a.sh': 'undone', 'pin.sh': '=1.0.0' }, { host });
    expect(findings[0]?.message).toBe('undone is gone. This no longer applies from toy 2.3.');
  });

  test('takes its version from breakwater.yaml, where the pin allows that', async () => {
    const files = { 'a.sh': 'b2 s2 s5', 'breakwater.yaml': 'versions: { toy: 4.10 }' };
    expect(await seen('>=1.0.0', {}, files)).toBe('b2! s5');
  });
});

describe('a module of unknown version', () => {
  test('hears of the earliest stop that each subject breaks on', async () => {
    expect(await seen('', {}, { 'a.sh': 'one b2 b3 b5 undone\ntwo b3 b4 b5\nthree b5' })).toBe('b2 b3 b4 b5');
  });

  test('does not hear of a break at its lower bound that a later release undid', async () => {
    expect(await seen('>=2.0.0', {}, { 'a.sh': 'b2 undone' })).toBe('b2!');
  });

  test('hears nothing silent without evidence', async () => {
    expect(await seen('', {}, { 'a.sh': 's2 s3 s4 s5' })).toBe('');
  });

  test('hears what is silent in the upgrade that an old shape in a neighbour points to', async () => {
    expect(await seen('', {}, { 'a.sh': 's2 s3 s4 s5', 'b.sh': 'b4', 'c.sh': 'b5', 'other/d.sh': 'b2' })).toBe(
      's3 s4 b4 b5 b2',
    );
  });

  test('hears what is silent in the upgrade after its lower bound', async () => {
    expect(await seen('>=2.9.0')).toBe('b2! late! always! b3 s3 b4 s4');
  });
});

describe('a regression', () => {
  const host = toyHost({ 2: [{ name: 'fault', since: '2.3.0', until: '2.5.0', regression: true }] });

  test.each<[string, RunOptions, string]>([
    ['=1.0.0', {}, ''],
    ['=1.0.0', { upgrades: ['toy-2'] }, ''],
    ['=1.0.0', { to: { toy: '2.2' } }, ''],
    ['=1.0.0', { to: { toy: '2.4' } }, 'fault'],
    ['=1.0.0', { to: { toy: '2.5' } }, ''],
    ['=2.3.0', {}, 'fault!'],
    ['=2.5.0', {}, ''],
    ['>=2.3.0', {}, ''],
  ])('at %s with %j gives "%s"', async (pin, options, expected) => {
    expect(await seen(pin, { host, ...options }, { 'a.sh': 'fault' })).toBe(expected);
  });
});

describe('flags', () => {
  test('--upgrade gives all of that upgrade and nothing else, on any version', async () => {
    expect(await seen('=1.0.0', { upgrades: ['toy-4'] })).toBe('b4 s4');
    expect(await seen('=5.0.0', { upgrades: ['toy-2'] })).toBe('b2! s2! late! always!');
    expect(await seen('', { upgrades: ['toy-2'] })).toBe('b2 s2 undone late always!');
  });

  test('--to gives every step on the way, less what the target has undone', async () => {
    expect(await seen('=1.0.0', { to: { toy: '3' } })).toBe('b2 s2 late always! b3 s3');
    expect(await seen('=1.0.0', { to: { toy: '2.1' } })).toBe('b2 s2 undone always!');
    expect(await seen('=3.0.0', { to: { toy: '4' } })).toBe('b2! late! always! b3! b4 s4');
  });

  test.each<[string, string, Selection, string]>([
    ['1.0.0', '=3.1.0', {}, 'b2! s2! late! always! b3! s3!'],
    ['3.0.0', '=3.1.0', {}, 'b2! late! always! b3!'],
    ['1.0.0', '=1.0.0', {}, 'always!'],
    ['1.0.0', '=3.1.0', { upgrades: ['toy-3'] }, 'b3! s3!'],
    ['1.0.0', '=2.9.0', { next: true }, 'b2! s2! late! always! b3 s3 b4 s4'],
  ])('a move from %s to %s with %o shows what it crossed', async (version, pin, rest, expected) => {
    const project = memoryProject({ 'a.sh': EVERYTHING, 'pin.sh': pin }, host);
    const earlier = { projectOf: () => undefined, versionOf: () => ({ root: REPOSITORY, version }) };
    const checker = new Checker(project, { ...rest, earlier, onlyCrossed: !rest.next });
    expect(names(checker.check(`${REPOSITORY}/a.sh`).findings)).toBe(expected);
  });

  test.each<[Selection, string]>([
    [{ upgrades: ['toy2'] }, 'Unknown upgrade "toy2". Did you mean toy-2?'],
    [{ to: { nope: '1' } }, 'Unknown dependency "nope"'],
    [{ to: { toy: 'latest' } }, '"latest" is not a version'],
    [{ to: { toy: '1' } }, 'No upgrade of toy leads to 1'],
    [{ to: { toy: '6' } }, 'knows toy up to 5.9.0'],
  ])('%o is refused', (selection, message) => {
    expect(() => validateSelection(selection, [memoryProject({}, host).settingsIn('/').catalog])).toThrow(message);
  });
});

test('breakwater.yaml turns a rule off or changes its impact', async () => {
  const config = 'rules:\n  toy-2/b2: off\n  toy-2/s2: breaks\n';
  const { findings } = await check({ 'a.sh': 'b2 s2', 'pin.sh': '=1.0.0', 'breakwater.yaml': config }, { host });
  expect(findings.map(({ name, impact }) => [name, impact])).toEqual([['s2', 'breaks']]);
});

test('versions are ordered with pre-releases and open series', () => {
  const ordered = [
    '0.9',
    'v0.20.4',
    '2.0.0-alpha.6',
    '2.0.0-beta.4',
    '2.0.0-beta.10',
    '2.0.0',
    '4.84.0',
    '4.84.x',
    '4.85.0',
    '4.x',
    '5',
  ];
  expect(ordered.toReversed().sort(compareVersions)).toEqual(ordered);
});
