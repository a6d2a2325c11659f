import { posix, win32 } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ancestors,
  childOf,
  directoryOf,
  isWithin,
  nameOf,
  relativePath,
  resolvePath,
} from '../../server/src/engine/text/paths';
import { fuzz } from '../support/fuzz';

const names = fc.array(fc.constantFrom('a', 'B', 'dé jà', 'x.tf'), { maxLength: 4 });
const steps = fc.array(fc.constantFrom('a', 'B', '.', '..'), { minLength: 1, maxLength: 5 });

describe.each([
  ['a drive', 'C:\\', win32],
  ['a UNC share', '\\\\wsl.localhost\\Ubuntu\\', win32],
  ['POSIX', '/', posix],
])('on %s', (_, root, platform) => {
  const native = (path: string) => platform.normalize(path);
  const below = (parts: string[]) => resolvePath(root, parts.join(platform.sep));

  test('a written path leads where the system says, with forward slashes', () => {
    const property = fc.property(names, steps, fc.constantFrom('/', platform.sep), (start, written, separator) => {
      const path = resolvePath(below(start), written.join(separator));
      expect(path).not.toContain('\\');
      expect(native(path)).toBe(platform.resolve(root, ...start, ...written));
    });
    fc.assert(property, fuzz(200));
  });

  test('going up ends at the root, and going down again gives the same path', () => {
    const property = fc.property(names, (parts) => {
      const chain = [...ancestors(below(parts))];
      expect(chain.map(native)).toEqual(
        chain.map((_, up) => platform.join(root, ...parts.slice(0, parts.length - up))),
      );
      expect(native(chain.at(-1)!)).toBe(root);
      for (const path of chain.slice(0, -1)) expect(childOf(directoryOf(path), nameOf(path))).toBe(path);
    });
    fc.assert(property, fuzz(200));
  });

  test('a relative path leads back, and leaves only what is not within', () => {
    const property = fc.property(names, names, (from, to) => {
      const [directory, path] = [below(from), below(to)];
      const relative = relativePath(directory, path);
      expect(resolvePath(directory, relative)).toBe(path);
      expect(isWithin(path, directory)).toBe(!relative.startsWith('..'));
    });
    fc.assert(property, fuzz(200));
  });
});

test('Windows does not tell case, and an editor’s `c:` is the system’s `C:`', () => {
  expect(resolvePath('c:\\Repo', 'main.tf')).toBe('C:/Repo/main.tf');
  expect(isWithin('C:/repo/main.tf', 'C:/Repo')).toBe(true);
  expect(isWithin('/repo/main.tf', '/Repo')).toBe(false);
});

test('a path on another drive or share stays absolute', () => {
  expect(relativePath('C:/repo', 'D:/other/main.tf')).toBe('D:/other/main.tf');
  expect(resolvePath('C:/repo', '\\\\host\\share\\main.tf')).toBe('//host/share/main.tf');
});

test('elsewhere, a backslash is part of a name', () => {
  expect(nameOf(resolvePath('/repo', 'a\\b.tf'))).toBe('a\\b.tf');
});
