import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellLine } from '../../server/src/engine/text/shell-words';

test.skipIf(process.platform === 'win32')('a real shell reads each quoted word back unchanged', () => {
  const generated = fc.sample(fc.string({ unit: fc.constantFrom(...'a \'"$`\\!*~#;&|(){}<>\n\t\x1b\u202eé🌊') }), {
    seed: 20,
    numRuns: 500,
  });
  const words = ['', '$(touch x)', "it's", 'module.a["b c"]', ...generated];
  const line = shellLine(words);
  expect(line).not.toMatch(/\p{Cc}/u);
  expect(
    execFileSync('bash', ['-c', `printf '%s\\0' ${line}`], { encoding: 'utf8' })
      .split('\0')
      .slice(0, -1),
  ).toEqual(words);
});
