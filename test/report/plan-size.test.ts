import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitParts, type Content, type Part } from '../../server/src/report/plan-size';

const notice = (cut: readonly Content[]) => `Cut: ${cut.length === 1 ? cut[0] : cut.length}`;
const TITLE: Part = [['headings', '# Plan']];

test('a plan that fits is whole, and has no notice', () => {
  const findings: Part = [
    ['findings', 'brief'],
    ['the findings of each root', 'in full'],
  ];
  expect(fitParts([TITLE, findings], 16, notice)).toBe('# Plan\n\nin full\n');
});

test('the least important part goes first, wherever it stands', () => {
  const parts: Part[] = [TITLE, [['what to expect', 'e'.repeat(100)]], [['runbooks', 'r'.repeat(100)]]];
  expect(fitParts(parts, 200, notice)).toBe(`# Plan\n\nCut: what to expect\n\n${'r'.repeat(100)}\n`);
});

test('a part that can never fit takes its brief form, and costs the others nothing', () => {
  const runbook: Part = [
    ['rollout steps', 'too long'],
    ['runbooks', 'r'.repeat(1000)],
  ];
  expect(fitParts([TITLE, runbook, [['what to expect', 'this']]], 200, notice)).toBe(
    '# Plan\n\nCut: runbooks\n\ntoo long\n\nthis\n',
  );
});

test('any parts fit the limit, each in one of its forms or not at all', () => {
  const contents: Content[] = ['headings', 'findings', 'runbooks', 'the rest of long lists'];
  const form = fc.nat(120).map((size) => `<${'x'.repeat(size)}>`);
  const part = fc
    .tuple(fc.subarray(contents), fc.array(form, { minLength: 4, maxLength: 4 }))
    .map(([kinds, texts]): Part => kinds.map((kind, index) => [kind, texts[index]!]));
  const words = (cut: readonly Content[]) => `Cut: ${cut.join()}`;
  fc.assert(
    fc.property(fc.array(part, { maxLength: 30 }), fc.integer({ min: 300, max: 2000 }), (parts, limit) => {
      const text = fitParts(parts, limit, words);
      expect(text.length).toBeLessThanOrEqual(limit);
      expect(text.replace(/<x*>|Cut: .*/g, '').trim()).toBe('');
    }),
    { seed: 1 },
  );
});
