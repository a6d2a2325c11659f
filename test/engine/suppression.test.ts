import { expect, test } from 'vitest';
import { Checker } from '../../server/src/engine/check/checker';
import { suppressionFix } from '../../server/src/engine/check/suppression';
import { applyEdits } from '../../server/src/engine/text/edits';
import { check, fix, memoryProject, REPOSITORY } from '../support/memory';
import { toyHost } from './toy';

const host = toyHost({ 2: [{ name: 'old', becomes: 'new' }, { name: 'other' }], 3: [{ name: 'later' }] });

async function seen(text: string) {
  const { findings } = await check({ 'a.sh': text, 'pin.sh': '=1.0.0' }, { host });
  return findings.map(({ name, line }) => `${line} ${name}`);
}

test.each([
  ['its own line', 'old # breakwater: ignore toy-2/old -- why\nold', ['2 old']],
  ['the next line', '# breakwater: ignore toy-2/old -- why\nold other\nold', ['2 other', '3 old']],
  ['the next line of code', '# breakwater: ignore toy-2/old\n# breakwater: ignore toy-2/other\nold other', []],
  ['several rules', '# breakwater: ignore toy-2/old, toy-2/other -- why\r\nold other', []],
  ['the file', 'old\nother\nold\n# breakwater: ignore-file toy-2/old -- why', ['2 other']],
  ['a line that has another comment first', 'old # ours # breakwater: ignore toy-2/old because', []],
])('a comment silences %s', async (_, text, expected) => {
  expect(await seen(text)).toEqual(expected);
});

test('a silenced finding is not fixed', async () => {
  const { changed } = await fix({ 'a.sh': 'old # breakwater: ignore toy-2/old -- why\nold' }, { host });
  expect(changed['a.sh']).toBe('old # breakwater: ignore toy-2/old -- why\nnew');
});

test('an unused comment is reported, unless its rule did not run', async () => {
  expect(await seen('# breakwater: ignore toy-2/old -- why\n\nold')).toEqual(['1 unused-suppression', '3 old']);
  expect(await seen('# breakwater: ignore toy-3/later -- why\nfine')).toEqual([]);
  expect(await seen('# breakwater: ignore toy-2/old -- why\nother !')).toEqual(['2 other']);
});

test.each([
  ['# breakwater: ignore toy-2/odl -- why', 'Did you mean toy-2/old?'],
  ['# breakwater: ignore old -- why', 'Did you mean toy-2/old?'],
  ['# breakwater: ignor toy-2/old', 'Did you mean ignore?'],
  ['# breakwater: ignore -- why', 'names no rule'],
  ['# breakwater: ignore', 'names no rule'],
])('%s is reported as misspelt, and silences nothing', async (comment, message) => {
  const { findings } = await check({ 'a.sh': `${comment}\nold` }, { host });
  expect(findings).toMatchObject([
    { name: 'invalid-suppression', message: expect.stringContaining(message) },
    { name: 'old' },
  ]);
});

test('prose that starts with the name is no attempt', async () => {
  expect(await seen('# breakwater: found this last spring')).toEqual([]);
});

test.each(['line', 'file'] as const)('the fix inserts a %s comment that works', async (scope) => {
  const text = 'first\nold';
  const project = memoryProject({ 'a.sh': text }, host);
  const [finding] = (await new Checker(project, { next: true }).check(`${REPOSITORY}/a.sh`)).findings;
  expect(await seen(applyEdits(text, suppressionFix(project, finding!, scope)!.edits))).toEqual([]);
});
