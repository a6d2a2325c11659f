import { describe, expect, test } from 'vitest';
import type { Check } from '../../server/src/engine/check/kind';
import { fixFiles } from '../../server/src/engine/fix/fix-loop';
import { bulkChoice } from '../../server/src/engine/fix/request';
import { check, fix, memorySnapshot, REPOSITORY } from '../support/memory';
import { toyHost } from './toy';

/** Finds `word` only while the text also holds `companion`, as a real rule needs its surroundings. */
const beside =
  (word: string, companion: string): Check =>
  ({ file: { text } }) => {
    const start = text.indexOf(word);
    return start !== -1 && text.includes(companion)
      ? [{ span: { start, end: start + word.length }, subject: word }]
      : [];
  };

/** Replaces the whole line that starts with `word`. */
const lineBecomes =
  (word: string, text: string): Check =>
  ({ file }) => {
    const match = new RegExp(`^${word}.*`, 'm').exec(file.text);
    if (!match) return [];
    const edits = [{ path: file.path, start: match.index, end: match.index + match[0].length, text }];
    const span = { start: match.index, end: match.index + word.length };
    return [{ span, subject: word, fixes: [{ title: word, safety: 'safe', edits }] }];
  };

const host = toyHost({
  2: [
    { name: 'old', becomes: 'NEW' },
    { name: 'plain', becomes: 'PLAIN' },
    { name: 'risk', check: beside('risk', 'old') },
    { name: 'manual' },
    { name: 'drop', check: lineBecomes('drop', '') },
    { name: 'reword', check: lineBecomes('reword', 'other words') },
    { name: 'default', impact: 'silent' },
  ],
});
const pinned = (text: string) => fix({ 'a.sh': text, 'pin.sh': '=1.0.0' }, { host });

describe('a fix that would make another finding vanish', () => {
  test('is held with the reason, and the other fixes are applied', async () => {
    const { files, held, findings } = await pinned('plain\nplain\nold\nplain\nrisk\nplain');
    expect(files['a.sh']).toBe('PLAIN\nPLAIN\nold\nPLAIN\nrisk\nPLAIN');
    expect(held.map(({ reason }) => reason)).toEqual([
      'It would hide `toy-2/risk` at a.sh:5 without fixing it. Deal with that first.',
    ]);
    expect(findings.map(({ name }) => name)).toEqual(['old', 'risk']);
  });

  test('is applied if it deletes that finding’s code, but not if it only rewrites it', async () => {
    expect((await pinned('drop manual')).files['a.sh']).toBe('');
    expect((await pinned('reword manual')).changed).toEqual({});
  });

  test('is held if it belongs to a later upgrade and rewrites that very word', async () => {
    const steps = toyHost({ 2: [{ name: 'warning', word: 'call' }], 3: [{ name: 'call', becomes: 'CALL' }] });
    const { changed, findings } = await fix({ 'a.sh': 'call' }, { host: steps, to: { toy: '3' } });
    expect([changed, findings.map(({ name }) => name)]).toEqual([{}, ['warning', 'call']]);
  });

  test('is applied once that finding has had its own fix', async () => {
    const steps = toyHost({
      2: [
        { name: 'reword', check: lineBecomes('reword', 'other words') },
        { name: 'plain', becomes: 'PLAIN' },
      ],
    });
    const { files, held, applied } = await fix({ 'a.sh': 'reword plain' }, { host: steps });
    expect([files['a.sh'], held, applied.length]).toEqual(['other words', [], 2]);
  });

  test('is held in each directory on its own', async () => {
    const files = { 'a/a.sh': 'old risk plain', 'b/a.sh': 'old plain', 'c/a.sh': 'plain old risk' };
    expect((await fix(files, { host })).changed).toEqual({
      'a/a.sh': 'old risk PLAIN',
      'b/a.sh': 'NEW PLAIN',
      'c/a.sh': 'PLAIN old risk',
    });
  });

  test('is held if it removes the last sign of which upgrade a module of unknown version faces', async () => {
    const { files, held } = await fix({ 'a.sh': 'plain\nplain', 'b.sh': 'default' }, { host });
    expect(files['a.sh']).toBe('PLAIN\nplain');
    expect(held[0]?.reason).toContain('or state the version');
    expect((await check(files, { host })).findings.map(({ name }) => name)).toEqual(['plain', 'default']);
  });

  test('is held even if that finding is in a file that the run was not given', async () => {
    const { files, remaining } = await fixFiles({
      snapshot: memorySnapshot({ 'a.sh': 'plain', 'b.sh': 'default' }),
      host,
      paths: [`${REPOSITORY}/a.sh`],
      selection: { next: true },
      choose: bulkChoice(false),
      mayWrite: () => true,
    });
    expect([files, remaining.map(({ path }) => path)]).toEqual([[], [`${REPOSITORY}/a.sh`]]);
  });
});

describe('an ignore comment', () => {
  test('keeps other rules from rewriting its line, and no other line', async () => {
    const { files, held } = await pinned('plain\nplain manual # breakwater: ignore toy-2/manual\nplain');
    expect(files['a.sh']).toBe('PLAIN\nplain manual # breakwater: ignore toy-2/manual\nPLAIN');
    expect(held[0]?.reason).toBe('It would rewrite a.sh:2, where `toy-2/manual` is ignored.');
  });

  test('keeps a fix elsewhere from doing away with its finding', async () => {
    expect((await pinned('old\nrisk # breakwater: ignore toy-2/risk')).changed).toEqual({});
  });

  test('does not hide a later upgrade’s finding where the version is unknown', async () => {
    const steps = toyHost({ 2: [{ name: 'first' }], 3: [{ name: 'second' }] });
    const { findings } = await check(
      { 'a.sh': 'thing first second # breakwater: ignore toy-2/first' },
      { host: steps },
    );
    expect(findings.map(({ name }) => name)).toEqual(['second']);
  });
});

test.each([
  ['above', (start: number) => ({ start, end: start, text: 'new\n' })],
  ['below', (_: number, end: number) => ({ start: end, end, text: '\nnew' })],
])('a line may be put in %s an ignored one', async (_, insertion) => {
  const line = 'manual # breakwater: ignore toy-2/manual';
  const lacking: Check = ({ file: { path, text } }) => {
    const edits = [{ path, ...insertion(text.indexOf(line), text.indexOf(line) + line.length) }];
    const fixes = [{ title: 'Add', safety: 'safe' as const, edits }];
    return text.includes('new') ? [] : [{ span: { start: 0, end: 7 }, subject: 'lacking', fixes }];
  };
  const steps = toyHost({ 2: [{ name: 'manual' }, { name: 'lacking', check: lacking }] });
  expect((await fix({ 'a.sh': `lacking\n${line}\n` }, { host: steps })).files['a.sh']).toContain('new');
});
