import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { readStream } from '../../../server/src/languages/yaml/syntax/document';
import { parseTree, type Tree } from '../../../server/src/languages/yaml/syntax/parse';
import { parsePlain } from '../../../server/src/languages/yaml/syntax/plain';
import { loadFixtures } from '../../support/fixtures';
import { fuzz } from '../../support/fuzz';

/** A tree as data, with each link back up reduced to where its target lies. */
function plainData(tree: Tree) {
  const links = ['parent', 'holder', 'mapping'];
  return JSON.parse(
    JSON.stringify(tree, (key, value) => (links.includes(key) ? `${value.type} ${value.start}-${value.end}` : value)),
  );
}

/** How many of a text's documents took the fast path. */
function compare(text: string): number {
  const stream = readStream('/a.yaml', text, DEFAULT_LIMITS);
  return stream.documents.filter(({ start, end }) => {
    const slice = stream.masked.slice(start, end);
    const fast = parsePlain(stream, slice, start);
    if (fast) expect(plainData(fast)).toEqual(plainData(parseTree(stream, slice, start)));
    return fast;
  }).length;
}

test('the fast path builds the full parser’s tree for the fixtures that it takes', () => {
  const texts = loadFixtures().flatMap(({ input }) => Object.entries(input).filter(([name]) => name.endsWith('.yaml')));
  expect(texts.reduce((sum, [, text]) => sum + compare(text), 0)).toBeGreaterThan(50);
});

test('and for any damaged document that it takes', () => {
  const word = fc.constantFrom(
    'a',
    'name',
    'x.io/y',
    'two words',
    'http://h:80/#f',
    '-1',
    'é🌊',
    '',
    '${A}',
    'a: b',
    "it's",
    'two\n  lines # c\n',
    'a\n\n- b: c ',
    '<list>',
    7,
    true,
    null,
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      word,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'c.d/e'), tie('value')),
    ),
  }));
  const noise = fc.constantFrom(
    ...[
      '',
      ' ',
      '  ',
      '\n',
      '\n\n',
      '\r\n',
      '\r',
      '\t',
      '- ',
      '-',
      ':',
      ': ',
      'k:',
      'k: v\n',
      ' # c',
      '#',
      '\n# c\n',
      '---',
      '---\n',
      '--- ',
      '...\n',
    ],
    ...[
      '"',
      "'",
      '\\',
      '&a ',
      '*a',
      '!t ',
      '|',
      '|-\n',
      '>',
      '?',
      '[',
      ']',
      '{}',
      '[]',
      ',',
      '%',
      '\xa0',
      '\u2028',
      '\x85',
      '\u3000',
      '{{ x }}',
      '\n{{ if x }}\n',
    ],
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), noise), { maxLength: 3 });
  let taken = 0;
  const settings = fuzz(3000);
  fc.assert(
    fc.property(
      value,
      fc.boolean(),
      fc.constantFrom(2, 4),
      fc.boolean(),
      damage,
      (data, indentSeq, indent, crlf, changes) => {
        let text = stringify(
          { top: data, last: data },
          { indentSeq, indent, aliasDuplicateObjects: false, nullStr: '' },
        );
        text = text.replaceAll('<list>', `[a, "b, c" ,'d']`);
        if (crlf) text = text.replaceAll('\n', '\r\n');
        for (const [place, length, insert] of changes) {
          const at = place % (text.length + 1);
          text = text.slice(0, at) + insert + text.slice(at + length);
        }
        taken += compare(text);
      },
    ),
    settings,
  );
  expect(taken).toBeGreaterThan(settings.numRuns / 5);
});
