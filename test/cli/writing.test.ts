import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, chownSync, closeSync, cpSync, openSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { breakwater, checkJson, COMMAND, commitAll, git } from '../support/command';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { MODULE, NAT, newSecret, oldSecret, versions } from './samples';

const onWindows = process.platform === 'win32';
const BUMP = 'fix --upgrade google-5 --bump';
const padding = '# padding\n'.repeat(2000);

/** The pins come first in the alphabet, and one shares its file with a fix. Only the old pin shows the NAT's finding. */
const before = {
  'a/a.tf': `${versions('~> 4.0')}${oldSecret()}module "child" {\n  source = "../z"\n}\n`,
  'a/b.tf': NAT,
  'z/c.tf': versions('>= 4.0') + NAT + padding,
};
const RENAMES = 5;

function fixedOnce() {
  const root = temporaryFolder(before);
  expect(breakwater(root, BUMP).status).toBe(0);
  return readFolder(root);
}

/** The environment in which the real command runs `event` just before its nth call of a file function. */
function injecting(call: string, nth: number, event: string) {
  const script = `const fs = require('fs'), real = fs.${call}; let calls = 0;
    fs.${call} = (...args) => { if (++calls === ${nth}) { ${event} } return real(...args); };`;
  return { NODE_OPTIONS: `--require ${join(temporaryFolder({ 'preload.cjs': script }), 'preload.cjs')}` };
}

const interrupted = (root: string, call: string, nth: number, event: string) =>
  breakwater(root, BUMP, { env: injecting(call, nth, event) });
const killed = (root: string, call: string, nth: number) =>
  expect(interrupted(root, call, nth, `process.kill(process.pid, 'SIGKILL');`).signal).toBe('SIGKILL');
const inShell = (root: string, line: string) =>
  spawnSync('bash', ['-c', `breakwater() { "$0" '${COMMAND}' "$@"; }; ${line}`, process.execPath], {
    cwd: root,
    encoding: 'utf8',
  });

describe.skipIf(onWindows)('a write that cannot be made', () => {
  test('a read-only file stops the run before any file changes', () => {
    const root = temporaryFolder(before);
    chmodSync(join(root, 'z/c.tf'), 0o444);
    expect(breakwater(root, BUMP)).toMatchObject({
      status: 2,
      stderr: 'error: z/c.tf: It is read-only. No file was changed.\n',
    });
    expect(readFolder(root)).toEqual(before);
  });

  test('so does running out of room for the last file', () => {
    const root = temporaryFolder(before);
    expect(inShell(root, `ulimit -f 8; breakwater ${BUMP}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: z\/c\.tf: It cannot be written: file too large/),
    });
    expect(readFolder(root)).toEqual(before);
  });

  test('a file that changed after it was read is not overwritten', () => {
    const root = temporaryFolder(before);
    const { status, stderr } = interrupted(root, 'fsyncSync', 2, `fs.appendFileSync('a/b.tf', '# mine');`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('a/b.tf: It changed after it was read.')]);
    expect(readFolder(root)).toEqual({ ...before, 'a/b.tf': `${NAT}# mine` });
  });

  test('a rename that fails leaves the pins, and says how to finish', () => {
    const root = temporaryFolder(before);
    const { status, stderr } = interrupted(root, 'renameSync', 3, `args[1] += '/not-a-directory';`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/z\/c\.tf: .*not a directory.*Run the command again/)]);
    expect(Object.values(readFolder(root)).join()).not.toContain('5.45');
    expect(breakwater(root, BUMP).status).toBe(0);
    expect(readFolder(root)).toEqual(fixedOnce());
  });
});

describe.skipIf(onWindows)('a killed run', () => {
  const moments = [['fsyncSync', 2], ...Array.from({ length: RENAMES }, (_, index) => ['renameSync', index + 1])];

  test.each(moments as [string, number][])('before %s number %i hides nothing, and a rerun finishes', (call, nth) => {
    const root = temporaryFolder(before);
    killed(root, call, nth);
    const unfixed = (['a/b.tf', 'z/c.tf'] as const).filter((name) => readFolder(root)[name] === before[name]);
    const reported = checkJson(root).findings.filter(({ rule }) => rule === 'google-5/nat-eim');
    expect(reported.map(({ file }) => file)).toEqual(unfixed);
    expect(breakwater(root, BUMP).status).toBe(0);
    expect(readFolder(root)).toEqual(fixedOnce());
  });

  test('is not carried on by another command once its edits are undone', () => {
    const root = temporaryFolder(before);
    commitAll(root);
    killed(root, 'renameSync', 3);
    git(root, 'checkout', '.');
    breakwater(root, 'fix');
    expect(Object.values(readFolder(root)).join()).toContain('5.45');
    expect(git(root, 'diff')).not.toContain('5.45');
  });

  test('loses no edit that was made before the rerun', () => {
    const root = temporaryFolder(before);
    killed(root, 'renameSync', 2);
    writeFileSync(join(root, 'a/b.tf'), `# mine\n${NAT}`);
    expect(breakwater(root, BUMP).status).toBe(0);
    const after = fixedOnce();
    expect(readFolder(root)).toEqual({ ...after, 'a/b.tf': `# mine\n${after['a/b.tf']}` });
  });

  test('is finished even if a part of the files is fixed in between', () => {
    const root = temporaryFolder(before);
    killed(root, 'renameSync', 2);
    breakwater(root, 'fix z');
    expect(breakwater(root, BUMP).status).toBe(0);
    expect(readFolder(root)).toEqual(fixedOnce());
  });
});

test('files that pose as the leftovers of a run replace nothing', () => {
  const hash = (text: string) => createHash('sha256').update(text).digest('hex');
  const planted = {
    'NOTES.txt': 'hello\n',
    [`.breakwater-4000000-${hash('NOTES.txt').slice(0, 16)}.new`]: 'replaced\n',
    [`.breakwater-${hash('NOTES.txt').slice(0, 16)}-0.new`]: 'replaced\n',
    'infra/.breakwater-4000000.journal': JSON.stringify([{ file: '../NOTES.txt', sha256: hash('hello\n') }]),
  };
  const root = temporaryFolder({ ...MODULE, ...planted });
  expect(breakwater(root, 'fix').status).toBe(0);
  expect(readFolder(root)).toEqual({ ...MODULE, ...planted, 'infra/main.tf': newSecret() });
});

describe.skipIf(onWindows)('two runs at once', () => {
  const files = { 'a.tf': oldSecret(), 'b.tf': NAT, 'versions.tf': versions('4.84.0') };

  test.each([
    ['fsyncSync', 1],
    ['renameSync', 1],
    ['renameSync', 2],
  ])('lose no edit if one waits before %s number %i', async (call, nth) => {
    const root = temporaryFolder(files);
    const wait = `fs.writeSync(1, 'waiting'); fs.readSync(0, Buffer.alloc(1));`;
    const slow = spawn(process.execPath, [COMMAND, 'fix'], {
      cwd: root,
      env: { ...process.env, ...injecting(call, nth, wait) },
    });
    await once(slow.stdout, 'data');
    expect(breakwater(root, BUMP).status).toBe(0);
    const finished = readFolder(root);
    slow.stdin.end('\n');
    expect(await once(slow, 'exit')).toEqual([2, null]);
    expect(readFolder(root)).toEqual(finished);
    expect(finished).toMatchObject({ 'a.tf': newSecret(), 'versions.tf': versions('5.45.2') });
  });
});

describe.skipIf(onWindows).each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s', (signal) => {
  const send = `process.kill(process.pid, '${signal}');`;

  test('before the first rename changes nothing, and ends the run', () => {
    const root = temporaryFolder(before);
    expect(interrupted(root, 'fsyncSync', 1, send)).toMatchObject({ signal, stdout: '' });
    expect(readFolder(root)).toEqual(before);
  });

  test('among the renames lets them and the report finish, and ends the run', () => {
    const root = temporaryFolder(before);
    const run = interrupted(root, 'renameSync', 2, send);
    expect(run).toMatchObject({ signal, stdout: expect.stringContaining(' init -upgrade') });
    expect(readFolder(root)).toEqual(fixedOnce());
  });
});

describe.skipIf(process.getuid?.() !== 0)('owner and group', () => {
  function shared() {
    const root = temporaryFolder(MODULE);
    const file = join(root, 'infra/main.tf');
    chmodSync(root, 0o755);
    chmodSync(dirname(file), 0o777);
    chownSync(file, 1500, 2000);
    chmodSync(file, 0o660);
    return { root, owner: () => [statSync(file).uid, statSync(file).gid, statSync(file).mode & 0o777] };
  }

  test('root keeps both', () => {
    const { root, owner } = shared();
    expect(breakwater(root, 'fix').status).toBe(0);
    expect(owner()).toEqual([1500, 2000, 0o660]);
  });

  test('another member of the group keeps the group', () => {
    const { root, owner } = shared();
    // The checkout may lie where that user cannot read it.
    const drop = 'process.setgroups([2000]); process.setgid(1234); process.setuid(1234);';
    const install = temporaryFolder({ 'drop.cjs': drop });
    chmodSync(install, 0o755);
    cpSync(dirname(COMMAND), install, { recursive: true });
    const words = ['--require', join(install, 'drop.cjs'), join(install, 'breakwater.js'), 'fix'];
    expect(spawnSync(process.execPath, words, { cwd: root }).status).toBe(0);
    expect(owner()).toEqual([1234, 2000, 0o660]);
  });
});

describe.skipIf(process.platform !== 'linux')('a report that cannot be written', () => {
  test.each(['plan', 'check --format sarif'])('%s on a disk that fills up fails', (command) => {
    expect(inShell(temporaryFolder(before), `ulimit -f 1; breakwater ${command} --fail-on never > out`)).toMatchObject({
      status: 2,
      stderr: 'error: standard output cannot be written: file too large.\n',
    });
  });

  test('so does a device that takes nothing', () => {
    const full = openSync('/dev/full', 'w');
    const run = breakwater(temporaryFolder(before), 'check', { stdio: ['ignore', full, 'pipe'] });
    closeSync(full);
    expect(run).toMatchObject({
      status: 2,
      stderr: 'error: standard output cannot be written: no space left on device.\n',
    });
  });

  test('a reader that leaves early changes no status', async () => {
    const run = spawn(process.execPath, [COMMAND, 'fix', '--diff', '--fail-on', 'never'], {
      cwd: temporaryFolder(MODULE),
    });
    run.stdout.destroy();
    run.stderr.destroy();
    expect(await once(run, 'exit')).toEqual([0, null]);
  });
});
