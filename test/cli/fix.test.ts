import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { breakwater, COMMAND, commitAll, git } from '../support/command';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { CLUSTER, MODULE, newSecret, oldSecret, versions } from './samples';

const onWindows = process.platform === 'win32';

test('applies safe fixes, and a second run changes nothing', () => {
  const root = temporaryFolder(MODULE);
  expect(breakwater(root, 'fix')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Fixed 1 finding, changing 1 file.'),
  });
  expect(readFolder(root)).toEqual({ ...MODULE, 'infra/main.tf': newSecret() });
  expect(breakwater(root, 'fix')).toMatchObject({ status: 0, stdout: expect.stringContaining('No file was changed.') });
});

test('says what a fix took for granted where no version is known', () => {
  expect(breakwater(temporaryFolder({ 'main.tf': oldSecret() }), 'fix').stdout).toContain(
    'now need Google provider 4.84 or later',
  );
  expect(breakwater(temporaryFolder(MODULE), 'fix').stdout).not.toContain('now need');
});

test('each follow-up command that it prints takes what is left', () => {
  const root = temporaryFolder({ 'versions.tf': versions('~> 4.0'), 'main.tf': oldSecret(), 'gke.tf': CLUSTER });
  const first = breakwater(root, 'fix');
  expect(first.stdout).toContain('No file was changed.');
  const bump = breakwater(root, /needs? the bump: breakwater (.*)/.exec(first.stdout)![1]!);
  expect(readFolder(root)).toMatchObject({ 'versions.tf': versions('~> 5.45'), 'main.tf': newSecret() });
  expect(bump.stdout).toContain('terraform init -upgrade');
  expect(bump.status, 'the changed default is still to be decided').toBe(1);

  const review = /to review: breakwater (.*)/.exec(bump.stdout)![1]!;
  expect(review).toBe('fix --upgrade google-5 --review');
  expect(breakwater(root, review).status).toBe(0);
  expect(readFolder(root)['gke.tf']).toContain('deletion_protection');
});

test('--diff writes nothing, and git applies what it prints', () => {
  const odd = (text: string) =>
    Buffer.concat([
      Buffer.from('\ufeff# caf'),
      Buffer.of(0xe9),
      Buffer.from(`\n${text}`.trimEnd().replaceAll('\n', '\r\n')),
    ]);
  const root = temporaryFolder({ ...MODULE, 'dé jà/main.tf': odd(oldSecret()) });
  commitAll(root);
  const { status, stdout } = spawnSync(process.execPath, [COMMAND, 'fix', '--diff'], { cwd: root });
  expect([status, git(root, 'status', '--short')]).toEqual([1, '']);
  expect(spawnSync('git', ['apply'], { cwd: root, input: stdout }).status).toBe(0);
  expect(readFileSync(join(root, 'infra/main.tf'), 'utf8')).toBe(newSecret());
  expect(readFileSync(join(root, 'dé jà/main.tf'))).toEqual(odd(newSecret()));
});

test.skipIf(onWindows)('keeps the mode and every byte outside the edit', () => {
  const bytes = (text: string) => Buffer.concat([Buffer.from('# '), Buffer.of(0xff, 0xc3), Buffer.from(`\r\n${text}`)]);
  const root = temporaryFolder({ 'MAIN.TF': bytes(oldSecret()) });
  chmodSync(join(root, 'MAIN.TF'), 0o750);
  expect(breakwater(root, 'fix').status).toBe(0);
  expect(readFileSync(join(root, 'MAIN.TF'))).toEqual(bytes(newSecret()));
  expect(statSync(join(root, 'MAIN.TF')).mode & 0o777).toBe(0o750);
});

describe.skipIf(onWindows)('links', () => {
  test('a file that two modules share is fixed once, and stays a link', () => {
    const root = temporaryFolder({ 'a/shared.tf': versions('~> 4.84') + oldSecret(), 'b/own.tf': oldSecret('own') });
    symlinkSync('../a/shared.tf', join(root, 'b/shared.tf'));
    expect(breakwater(root, 'fix --upgrade google-5 --bump').status).toBe(0);
    expect(readFolder(root)).toEqual({
      'a/shared.tf': versions('~> 5.45') + newSecret(),
      'b/own.tf': newSecret('own'),
    });
    expect(lstatSync(join(root, 'b/shared.tf')).isSymbolicLink()).toBe(true);
  });

  test('nothing outside the given paths is written, and the output says so', () => {
    const files = {
      'outside/main.tf': oldSecret(),
      'inside/versions.tf': versions('~> 4.0'),
      'inside/own.tf': oldSecret('own'),
    };
    const root = temporaryFolder({ ...files, 'linked/.keep': '' });
    symlinkSync('../outside/main.tf', join(root, 'linked/main.tf'));
    expect(breakwater(root, 'fix linked')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('outside the given paths'),
    });
    expect(breakwater(root, 'fix inside/own.tf --upgrade google-5 --bump')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Add inside/versions.tf'),
    });
    expect(readFolder(root)).toMatchObject(files);
  });
});

describe.skipIf(onWindows)('no lost work', () => {
  const padding = '# padding\n'.repeat(2000);
  const before = { 'a/a.tf': versions('~> 4.0'), 'a/b.tf': oldSecret(), 'z/c.tf': oldSecret() + padding };
  const after = { 'a/a.tf': versions('~> 5.45'), 'a/b.tf': newSecret(), 'z/c.tf': newSecret() + padding };
  const BUMP = 'fix --upgrade google-5 --bump';

  /** Runs the real command, with `event` happening just before its nth call of a file function. */
  function interrupted(root: string, call: string, nth: number, event: string) {
    const script = `const fs = require('fs'), real = fs.${call}; let calls = 0;
      fs.${call} = (...args) => { if (++calls === ${nth}) { ${event} } return real(...args); };`;
    const preload = join(temporaryFolder({ 'preload.cjs': script }), 'preload.cjs');
    return breakwater(root, BUMP, { env: { NODE_OPTIONS: `--require ${preload}` } });
  }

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
    const limited = spawnSync('bash', ['-c', `ulimit -f 8; exec "$0" "$1" ${BUMP}`, process.execPath, COMMAND], {
      cwd: root,
      encoding: 'utf8',
    });
    expect(limited).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: z\/c\.tf: It cannot be written: file too large/),
    });
    expect(readFolder(root)).toEqual(before);
  });

  test('a rename that fails takes back the ones before it', () => {
    const root = temporaryFolder(before);
    expect(interrupted(root, 'renameSync', 3, 'fs.rmSync(args[0]);').status).toBe(2);
    expect(readFolder(root)).toEqual(before);
  });

  test('a file that changed after it was read is not overwritten', () => {
    const root = temporaryFolder(before);
    const { status, stderr } = interrupted(root, 'fsyncSync', 2, `fs.appendFileSync('a/b.tf', '# mine');`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('a/b.tf: It changed after it was read.')]);
    expect(readFolder(root)).toEqual({ ...before, 'a/b.tf': `${oldSecret()}# mine` });
  });

  test('Ctrl-C among the renames lets them finish', () => {
    const root = temporaryFolder(before);
    interrupted(root, 'renameSync', 2, `process.kill(process.pid, 'SIGINT');`);
    expect(readFolder(root)).toEqual(after);
  });

  test.each([
    ['fsyncSync', 2],
    ['renameSync', 1],
    ['renameSync', 2],
    ['renameSync', 3],
  ])('after a kill before %s number %i, each file is whole and a rerun finishes', (call, nth) => {
    const root = temporaryFolder(before);
    expect(interrupted(root, call, nth, `process.kill(process.pid, 'SIGKILL');`).signal).toBe('SIGKILL');
    for (const name of Object.keys(before) as (keyof typeof before)[])
      expect([before[name], after[name]]).toContain(readFolder(root)[name]);
    expect(breakwater(root, BUMP).status).toBe(0);
    expect(readFolder(root)).toEqual(after);
  });

  test('a rerun keeps an edit made after the kill', () => {
    const root = temporaryFolder(before);
    interrupted(root, 'renameSync', 2, `process.kill(process.pid, 'SIGKILL');`);
    writeFileSync(join(root, 'a/b.tf'), `# mine\n${oldSecret()}`);
    expect(breakwater(root, BUMP).stderr).toBe('Finished an interrupted fix of z/c.tf.\n');
    expect(readFolder(root)).toEqual({ ...after, 'a/b.tf': `# mine\n${newSecret()}` });
  });
});
