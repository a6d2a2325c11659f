import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { verify } from '../../../server/src/languages/terraform/gate';
import { COMMAND } from '../../support/command';
import { readFolder } from '../../support/folders';
import { fix } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { fixed, secret } from './samples';

function objectionTo(before: string, old: string, text: string) {
  const start = before.indexOf(old);
  const edits = [{ start, end: start + old.length, text }];
  return verify({ path: '/main.tf', before, after: before.replace(old, text), edits, limits: DEFAULT_LIMITS });
}

test('the gate accepts a sound edit and refuses one that does not parse', async () => {
  expect(await objectionTo(secret(), 'automatic = true', 'auto {}')).toBeUndefined();
  expect(await objectionTo(secret(), 'automatic = true', 'auto {')).toContain('does not parse');
});

test("HashiCorp's parser refuses what the scanner lets through", async () => {
  expect(await objectionTo(secret(), 'true', '"%{endif}"')).toContain('does not parse');
});

test('a block that is too long for that parser is named and left as it is', async () => {
  const { held, changed } = await fix(
    { 'main.tf': secret('token', `ttl = "${'a'.repeat(600_000)}"`) },
    { upgrades: ['google-5'] },
  );
  expect(changed).toEqual({});
  expect(held[0]?.reason).toContain('longer than 512 KB');
});

test('if that parser runs out of memory, the file is named and the others are fixed', () => {
  const files = { 'a/main.tf': secret('token', `ttl = [${'1,'.repeat(150_000)}]`), 'b/main.tf': secret() };
  const cwd = temporaryFolder(files);
  const run = spawnSync(process.execPath, ['--wasm-max-mem-pages=800', COMMAND, 'fix', '--upgrade', 'google-5'], {
    cwd,
    encoding: 'utf8',
  });
  expect([run.status, run.stderr]).toEqual([1, '']);
  expect(run.stdout).toMatch(/a\/main\.tf[^]*ended without an answer/);
  expect(readFolder(cwd)).toEqual({ ...files, 'b/main.tf': fixed(secret()) });
});
