import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { validate } from '../../../server/src/languages/terraform/edits/validator';
import { COMMAND } from '../../support/command';
import { readFolder } from '../../support/folders';
import { fix } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { fixed, secret } from './samples';

async function objectionTo(before: string, old: string, text: string) {
  const start = before.indexOf(old);
  const edits = [{ start, end: start + old.length, text }];
  const after = before.replace(old, text);
  return (await validate({ path: '/main.tf', before, after, edits, limits: DEFAULT_LIMITS }))?.reason;
}

test('the validator accepts a sound edit and refuses one that does not parse', async () => {
  expect(await objectionTo(secret(), 'automatic = true', 'auto {}')).toBeUndefined();
  expect(await objectionTo(secret(), 'automatic = true', 'auto {')).toContain('does not parse');
});

const LONG = `# ${'a'.repeat(200_000)}\n`;
const HALF_TYPED = 'locals {\n  a = [\n}\n';

test.each([
  ['a short file', ''],
  ['a long file', LONG],
  ['a file that is half-typed elsewhere', HALF_TYPED],
])("in %s, HashiCorp's parser refuses what ours lets through", async (_, rest) => {
  expect(await objectionTo(rest + secret(), 'true', 'a.*.b')).toBeUndefined();
  expect(await objectionTo(rest + secret(), 'true', 'a.*.b.*.c')).toContain('Nested splat');
});

test('an edit that swallows another block is refused', async () => {
  const before = `locals {\n  a = 1\n}\n${secret()}locals {\n  b = 2 # */\n}\n`;
  expect(await objectionTo(before, 'a = 1', 'a = 1 /*')).toContain('differs outside');
});

test('a long block is fixed, and one that is too long for that parser is named and left as it is', async () => {
  const block = (length: number) => secret('token', `ttl = "${'a'.repeat(length)}"`);
  const { changed, held } = await fix(
    { 'a/main.tf': block(400_000), 'b/main.tf': block(600_000) },
    { upgrades: ['google-5'] },
  );
  expect(changed).toEqual({ 'a/main.tf': fixed(block(400_000)) });
  expect(held.map(({ reason }) => reason)).toEqual([expect.stringContaining('longer than 512 KB')]);
});

test('if that parser runs out of memory, the file is named and the others are fixed', () => {
  const files = { 'a/main.tf': secret('token', `ttl = [${'1,'.repeat(150_000)}]`), 'b/main.tf': secret() };
  const cwd = temporaryFolder(files);
  const run = spawnSync(process.execPath, ['--wasm-max-mem-pages=800', COMMAND, 'fix', '--upgrade', 'google-5'], {
    cwd,
    encoding: 'utf8',
  });
  expect(run.status).toBe(1);
  expect(run.stdout).toMatch(/a\/main\.tf[^]*ended without an answer/);
  expect(run.stderr).toBe('');
  expect(readFolder(cwd)).toEqual({ ...files, 'b/main.tf': fixed(secret()) });
});
