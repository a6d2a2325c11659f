import { describe, expect, test } from 'vitest';
import { outlineOf, spanAt } from '../../../server/src/languages/go/syntax/outline';
import { loadFixtures } from '../../support/fixtures';
import { check, fix, type Files } from '../../support/memory';
import { LIBRARY, outcome, UPGRADE, WEBHOOK, WEBHOOK_FINDINGS } from './samples';

/** gofmt keeps line breaks and comments between tokens, so no rule may depend on two tokens being side by side. */

const ids = ({ findings }: { findings: { id: string }[] }) => findings.map(({ id }) => id).sort();

function rewriteCode(files: Files, pattern: RegExp, write: (found: string) => string): Files {
  const rewrite = (text: string) => {
    const { nonCode } = outlineOf(text);
    return text.replace(pattern, (found, offset: number) => (spanAt(nonCode, offset) ? found : write(found)));
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, name.endsWith('.go') ? rewrite(text) : text]),
  );
}

const fixtures = loadFixtures()
  .filter(({ upgrade }) => upgrade.startsWith('controller-runtime-'))
  .map((fixture) => [`${fixture.upgrade}/${fixture.name}`, fixture] as const);

describe.each([
  ['a line break after every dot', /(?<=[\w)\]}])\.(?=[A-Za-z])/g, () => '.\n\t\t'],
  ['a comment on each side of every name', /\b[A-Za-z_]\w*\b/g, (name: string) => `/* a */ ${name} /* b */`],
])('%s', (_, pattern, write) => {
  test.each(fixtures)(
    'changes no finding in %s, nor what its fixes leave',
    async (_name, { input, options, marks }) => {
      const files = rewriteCode(input, pattern, write);
      const before = await check(files, options);
      expect(before.skipped).toEqual([]);
      expect(ids(before)).toEqual(marks.map(({ rule }) => rule).sort());
      const result = await fix(files, options);
      expect(result.held.map(({ reason }) => reason)).toEqual([]);
      expect(ids(result)).toEqual(ids(await fix(input, options)));
    },
  );
});

test('an interface is found on the line after its package', async () => {
  const text = `package p\n\nimport "${LIBRARY}/pkg/webhook"\n\nvar _ webhook.\n\tDefaulter\n`;
  expect(await outcome({ 'nl.go': text }, UPGRADE)).toEqual({ rules: ['defaulter-interface'], skipped: [] });
});

test('a method is found however long a comment in its receiver is', async () => {
  const text = WEBHOOK.replace('(c *Cart) Default', `(c /* ${'long '.repeat(200)} */ *Cart) Default`);
  expect(await outcome({ 'a.go': text })).toEqual({ rules: WEBHOOK_FINDINGS, skipped: [] });
});
