import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findFiles } from '../../server/src/workspace/walk';
import { temporaryFolder } from '../support/temporary';

const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '']));

async function found(root: string, ...starts: string[]) {
  const { files } = findFiles((starts.length > 0 ? starts : ['.']).map((start) => join(root, start)));
  return files.map((path) => path.slice(root.length + 1));
}

test('finds each kind of file, in any case, and skips other people’s code', async () => {
  const wanted = ['Dockerfile', 'MAIN.TF', 'Makefile', 'a.go', 'dé jà/x.YML', 'go.mod', 'x.tf.json', 'x.tofu'];
  const root = temporaryFolder(
    empty(...wanted, 'README.md', '.terraform/m/a.tf', 'x/vendor/a.go', 'node_modules/a.yaml'),
  );
  expect(await found(root)).toEqual(wanted);
});

test('honours .gitignore at every level, also above the given directory', async () => {
  const root = temporaryFolder({
    ...empty('a/keep.tf', 'a/x.gen.tf', 'a/b/y.gen.tf', 'a/b/own.tf', 'a/build/z.tf', 'a/local.tf', 'a/Build/z.tf'),
    '.git/info/exclude': 'local.tf\n',
    '.gitignore': '*.gen.tf\r\nbuild/\r\n',
    'a/b/.gitignore': '!y.gen.tf\n/own.tf\n',
  });
  const expected = ['a/Build/z.tf', 'a/b/y.gen.tf', 'a/keep.tf'];
  expect(await found(root)).toEqual(expected);
  expect(await found(root, 'a')).toEqual(expected);
  expect(await found(root, 'a/build'), 'a directory that the user names').toEqual(['a/build/z.tf']);
});

test('a .gitignore above the repository has no say', async () => {
  const root = temporaryFolder({ '.gitignore': '*.tf', 'repository/.git/HEAD': '', 'repository/a/main.tf': '' });
  expect(await found(root, 'repository/a')).toEqual(['repository/a/main.tf']);
});

test('the nearest breakwater.yaml excludes files', async () => {
  const root = temporaryFolder({
    ...empty('a/old/x.tf', 'a/skip.tf', 'a/x.tf', 'b/skip.tf', 'b/x.tf'),
    'breakwater.yaml': 'exclude: [a/old/**, skip.tf]',
    'b/breakwater.yaml': 'exclude: [x.tf]',
  });
  expect((await found(root)).filter((name) => name.endsWith('.tf'))).toEqual(['a/x.tf', 'b/skip.tf']);
  expect(await found(root, 'a')).toEqual(['a/x.tf']);
});

test('links are followed once, loops end, and a file keeps its own name', async () => {
  const root = temporaryFolder(empty('inside/z/main.tf', 'outside/other.tf'));
  const link = (target: string, name: string) => symlinkSync(target, join(root, 'inside', name));
  link('z/main.tf', 'a.tf');
  link('z', 'b');
  link('..', 'z/up');
  link('..', 'above');
  link('loop.tf', 'loop.tf');
  link('missing.tf', 'dangling.tf');
  link('../outside', 'shared');
  expect(await found(root, 'inside', 'inside/z')).toEqual(['inside/shared/other.tf', 'inside/z/main.tf']);
});
