import { afterEach, expect, test, vi } from 'vitest';
import { InputError } from '../../../server/src/engine/model/errors';
import { check, fix } from '../../support/memory';

/** Whatever a pack's patterns say, a run ends, and names what it could not do. */

const UPGRADE = { upgrades: ['boats-2'] };

function repository(usage: { match: string; replace?: string }, code: string) {
  const rule = { name: 'row', kind: 'usage-changed', keys: ['Row'], cases: [usage], safety: 'safe', validFrom: 'any' };
  const pack = {
    format: 2,
    id: 'boats-2',
    dependency: { id: 'boats', title: 'Boats', ecosystem: 'go', sources: ['example.com/boats'] },
    version: '2.0.0',
    rules: [{ ...rule, title: 'Rowing has changed', message: 'Rowing has changed.' }],
  };
  return {
    'breakwater.yaml': 'packs: [pack]\n',
    'pack/pack.yaml': JSON.stringify(pack),
    'go.mod': 'module example.com/harbour\n\nrequire example.com/boats v1.4.0\n',
    'a.go': `package a\n\nvar _ = ${code}\n`,
  };
}

afterEach(() => vi.restoreAllMocks());

test.each(
  Object.entries({
    'is not Go': { match: 'Row($a' },
    'is nested too deeply': { match: `Row(${'('.repeat(1000)}$a${')'.repeat(1000)})` },
    'is too long': { match: `Row(${'$a, '.repeat(5000)})` },
    'has too long a replacement': { match: 'Row($a)', replace: '/*'.repeat(100_000) },
  }),
)('a pattern that %s is an error in the pack', async (_, usage) => {
  await expect(check(repository(usage, 'Row(1)'), UPGRADE)).rejects.toThrow(InputError);
});

test('many holes for the rest of a list do not make the matcher try every split', async () => {
  const match = `Row(${Array.from({ length: 40 }, (_, index) => `$a${index}...`).join(', ')}, 0)`;
  const { findings, skipped } = await check(repository({ match }, `Row(${'1, '.repeat(2000)}1)`), UPGRADE);
  expect({ findings, skipped }).toEqual({ findings: [], skipped: [] });
});

test('a fix that doubles its own match is held, and changes nothing', async () => {
  const { changed, held } = await fix(
    repository({ match: 'Row($a)', replace: 'f(Row($a), Row($a))' }, 'Row(1)'),
    UPGRADE,
  );
  expect(changed).toEqual({});
  expect(held.map(({ reason }) => reason)).toEqual([expect.stringContaining('does not clear its finding')]);
});

test('a fix that would copy a hole past the size of a file is reported', async () => {
  const files = repository(
    { match: 'Row($a)', replace: `f(${'$a, '.repeat(2000)})` },
    `Row("${'x'.repeat(1_000_000)}")`,
  );
  expect((await check(files, UPGRADE)).skipped).toMatchObject([
    { file: 'a.go', reason: expect.stringContaining('limits.fileMegabytes') },
  ]);
});

test('a pattern that matches at every link of a long chain stops at the time limit', async () => {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (clock += 10));
  const files = repository({ match: '$boat.Row()', replace: '$boat.Sail()' }, `boat${'.Row()'.repeat(600)}`);
  expect((await check(files, UPGRADE)).skipped).toMatchObject([
    { file: 'a.go', reason: expect.stringContaining('`boats-2/row` take too long') },
  ]);
});
