import fc from 'fast-check';
import ignore from 'ignore';
import { expect, test } from 'vitest';
import { Patterns } from '../../server/src/workspace/patterns';
import { fuzz } from '../support/fuzz';

test('the quick test never changes what the patterns say', () => {
  const text = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 5 });
  const pattern = text('a', 'b', '.tf', '*', '**', '?', '/', '!', '[ab]', '\\a', '\\#', ' ', '#', 'é');
  const path = fc
    .array(text('a', 'b', '.tf', '#', 'é'), { minLength: 1, maxLength: 3 })
    .map((names) => names.join('/'));
  fc.assert(
    fc.property(fc.array(pattern, { maxLength: 3 }), path, fc.boolean(), (lines, relative, isDirectory) => {
      const { ignored, unignored } = ignore({ ignorecase: false })
        .add(lines)
        .test(relative + (isDirectory ? '/' : ''));
      expect(new Patterns('/root', lines).verdict(`/root/${relative}`, isDirectory)).toBe(
        ignored || unignored ? ignored : undefined,
      );
    }),
    fuzz(3000),
  );
});
