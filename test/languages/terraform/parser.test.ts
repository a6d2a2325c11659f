import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { parseDocument } from '../../../server/src/languages/terraform/syntax/document';
import { traversalsByRoot } from '../../../server/src/languages/terraform/syntax/traversals';
import { textOf } from '../../../server/src/languages/terraform/syntax/tree';
import { loadFixtures } from '../../support/fixtures';
import { fuzz } from '../../support/fuzz';
import { disagreements, objection, read } from './hcl2json';

const gap = fc.constantFrom('', ' ', '\n  ', ' # note\n', '\r\n', ' /* note */ ');
const text = fc.constantFrom('', 'a b', '\\n\\"', '\\u00e9🌊', '$', '% ', '$${a}', '%%{a}', '#');
/** A tagged template whose holes are filled by arbitraries. */
const code = (strings: TemplateStringsArray, ...holes: fc.Arbitrary<string>[]) =>
  fc.tuple(...holes).map((values) => strings.map((string, at) => string + (values[at] ?? '')).join(''));
const several = (item: fc.Arbitrary<string>, separator: string) =>
  fc.array(item, { maxLength: 3 }).map((items) => items.join(separator));

const { expression } = fc.letrec<Record<'expression' | 'operand' | 'term', string>>((tie) => {
  const [any, operand] = [tie('expression'), tie('operand')];
  const depth = { maxDepth: 4, depthIdentifier: 'expression' };
  const list = several(code`${gap}${any}${gap}`, ',');
  const key = fc.constantFrom('a', '"b c"', 'x-y', '1', '(var.k)', '"${k}"');
  const loop = code`${gap}for ${fc.constantFrom('v', 'k, v')} in ${operand} :${gap}`;
  const filter = fc.oneof(fc.constant(''), code` if ${any}`);
  const step = fc.oneof(fc.constantFrom('.b', '.0.c', '[*]', '.*.d[0]', '["k"]', '[2]'), code`[${gap}local.i]`);
  return {
    expression: fc.oneof(
      depth,
      operand,
      code`${operand} ${fc.constantFrom('+', '-', '*', '%', '==', '<=', '&&', '||')} ${fc.constantFrom('', '!', '-')}var.x`,
      code`${operand} ? ${any} : ${any}`,
    ),
    operand: fc.oneof(
      depth,
      fc.constantFrom('true', 'null', 'nullable', '0', '-1.5', '1e3', 'été'),
      tie('term'),
      code`a${several(step, '')}`,
      code`f(${list})${several(step, '')}`,
    ),
    term: fc.oneof(
      depth,
      code`"${text}"`,
      code`(${gap}${any}${gap})`,
      code`[${list}]`,
      code`{${gap}${several(code`${key}${fc.constantFrom(' = ', ': ')}${any}${fc.constantFrom(',', '\n', ' # note\n')}`, ' ')}}`,
      code`provider::p::f(${operand}${fc.constantFrom('', ',', ' ...')})`,
      code`[${loop}${any}${filter}]`,
      code`{${loop}k => ${any}${fc.constantFrom('', ' ...')}${filter}}`,
      code`"${fc.constantFrom('', 'a ')}\${${fc.constantFrom('', '~')} ${any} ${fc.constantFrom('', '~')}}${text}"`,
      code`"%{ if ${any} }a%{ else }b%{ endif }%{ for v in ${operand} ~}\${v}%{ endfor }"`,
      code`(<<${fc.constantFrom('', '-')}EOT\n    a "b"\n\n  ${fc.constantFrom('c', '${var.c}', 'EOT.')}\n  EOT\n)`,
    ),
  };
});

describe("the parser agrees with HashiCorp's", () => {
  test('on every file of the fixtures', async () => {
    const files = ['google-5', 'google-6', 'google-7', 'google-8']
      .flatMap((upgrade) => loadFixtures(upgrade))
      .flatMap(({ input, fixed }) => [...Object.entries(input), ...Object.entries(fixed)])
      .filter(([name]) => /\.(tf|tfvars|hcl)$/.test(name));
    expect(files.length).toBeGreaterThan(100);
    const seen = new Set<string>();
    for (const [name, text] of files) expect(await disagreements(text, seen), name).toEqual([]);
  });

  test('on generated expressions', async () => {
    const property = fc.asyncProperty(expression, async (value) => {
      expect(read(`a = ${value}\n`).problems).toEqual([]);
      expect(await disagreements(`a = ${value}\n`)).toEqual([]);
    });
    await fc.assert(property, fuzz(300));
  });

  test('on whether an expression with a piece cut out is still valid', async () => {
    const property = fc.asyncProperty(expression, fc.nat(), fc.nat(3), async (value, at, length) => {
      const characters = [...value];
      characters.splice(at % characters.length, length + 1);
      const file = `a = ${characters.join('')}\n`;
      const theirs = await objection(file);
      // These are faults of meaning, and leave no doubt about the tree.
      fc.pre(!/Nested splat|convert file/.test(theirs ?? ''));
      expect(read(file).problems.length > 0, theirs).toBe(theirs !== undefined);
    });
    await fc.assert(property, fuzz(300));
  });

  test.each(['<<EOT\n  a\n $${b}\nEOT', '<<-EOT\n    a\n\n  b\n  EOT', '<<-EOT\nEOT'])(
    'on the value of %j',
    async (heredoc) => {
      expect(await disagreements(`a = ${heredoc}\n`)).toEqual([]);
    },
  );
});

test('code inside a JSON string has its true place in the file', () => {
  const json = String.raw`{"locals": {"a": "\u00e9\n ${'$'}{f(\"\\\"\", db.main[\"x\"].name)}"}}`;
  const document = parseDocument('/main.tf.json', json, DEFAULT_LIMITS);
  const [traversal] = traversalsByRoot(document).get('db') ?? [];
  expect(traversal?.steps.map((step) => [step.text, textOf(document, step)])).toEqual([
    ['main', 'main'],
    ['x', String.raw`[\"x\"]`],
    ['name', 'name'],
  ]);
});

describe('limits', () => {
  test.each(['(', '[', '{a=', 'f(', 'a[', '"${', 'a ? b : '])(
    '10,000 levels of `%s` name the nesting limit',
    (opener) => {
      expect(() => read(`a = ${opener.repeat(10_000)}`)).toThrow('limits.nesting');
    },
  );

  test.each(['!', 'a + ', 'a.'])('a run of 100,000 `%s` is not nesting', (piece) => {
    const document = read(`locals {\n  a = ${piece.repeat(100_000)}b.c\n}\n`);
    expect(document.problems).toEqual([]);
    expect(traversalsByRoot(document).size).toBe(1);
  });
});
