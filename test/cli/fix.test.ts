import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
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

test('each follow-up command that it prints takes what is left', () => {
  const root = temporaryFolder({ 'versions.tf': versions('~> 4.0'), 'main.tf': oldSecret(), 'gke.tf': CLUSTER });
  const first = breakwater(root, 'fix');
  expect(first.stdout).toContain('No file was changed.');
  const bump = breakwater(root, /once Google provider is upgraded: breakwater (.*)/.exec(first.stdout)![1]!);
  expect(readFolder(root)).toMatchObject({ 'versions.tf': versions('~> 5.45'), 'main.tf': newSecret() });
  expect(bump.stdout).toContain('terraform init -upgrade');
  expect(bump.status, 'the changed default is still to be decided').toBe(1);

  const review = /with review: breakwater (.*)/.exec(bump.stdout)![1]!;
  expect(review).toBe('fix --upgrade google-5 --review');
  expect(breakwater(root, review).status).toBe(0);
  expect(readFolder(root)['gke.tf']).toContain('deletion_protection');
});

test('--diff writes nothing, and git applies what it prints', () => {
  const odd = (text: string) =>
    Buffer.concat([
      Buffer.from('\ufeff# caf'),
      Buffer.from('é'),
      Buffer.from(`\n${text}`.trimEnd().replaceAll('\n', '\r\n')),
    ]);
  const root = temporaryFolder({ ...MODULE, 'dé jà/main.tf': odd(oldSecret()), 'dé jà/v.tf': versions('4.84.0') });
  commitAll(root);
  const { status, stdout } = spawnSync(process.execPath, [COMMAND, 'fix', '--diff'], { cwd: root });
  expect([status, git(root, 'status', '--short')]).toEqual([1, '']);
  expect(spawnSync('git', ['apply'], { cwd: root, input: stdout }).status).toBe(0);
  expect(readFileSync(join(root, 'infra/main.tf'), 'utf8')).toBe(newSecret());
  expect(readFileSync(join(root, 'dé jà/main.tf'))).toEqual(odd(newSecret()));
});

test.skipIf(onWindows)('keeps the mode and every byte outside the edit', () => {
  const bytes = (text: string) => Buffer.concat([Buffer.from('# '), Buffer.from('🌊'), Buffer.from(`\r\n${text}`)]);
  const root = temporaryFolder({ 'MAIN.TF': bytes(oldSecret()), 'v.tf': versions('4.84.0') });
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
      'outside/versions.tf': versions('4.84.0'),
      'inside/versions.tf': versions('~> 4.0'),
      'inside/own.tf': oldSecret('own'),
    };
    const root = temporaryFolder({ ...files, 'linked/versions.tf': versions('4.84.0') });
    symlinkSync('../outside/main.tf', join(root, 'linked/main.tf'));
    expect(breakwater(root, 'fix linked')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('outside the given paths'),
    });
    expect(breakwater(root, 'fix inside/own.tf --upgrade google-5 --bump')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Add inside to them'),
    });
    expect(readFolder(root)).toMatchObject(files);
  });
});
