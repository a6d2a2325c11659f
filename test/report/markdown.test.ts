import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { blocks, code, codeBlock, indent, inline, link } from '../../server/src/report/markdown';
import { printable } from '../../server/src/report/plain-text';
import { fuzz } from '../support/fuzz';

const renderer = new MarkdownIt({ html: true, linkify: true });
const tags = (markdown: string) =>
  new Set([...renderer.render(markdown).matchAll(/<\/?(\w+)/g)].map(([, name]) => name));

const PIECES = [
  '`',
  '``',
  '```',
  '<img src=x>',
  '[a](command:run)',
  '![a](b)',
  'https://a.example',
  'www.a.example',
  '[a]: b',
  '**',
  '_',
  '\n',
  '\n\n',
  '\r',
  '# ',
  '> ',
  '|',
  ' ',
  'a',
  '\\',
  '~~~',
  '\x1b[2J',
  '- ',
  '1. ',
  '    ',
  '*',
  '&#96;',
  '&#10;',
  '&lt;',
  'https:*//a.example*',
  '| a |\n| - |\n| ',
  '`\\|[a](b)`',
  '`[a](b)`',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));

test('a name stays text in a line, a code span and a code block', () => {
  fc.assert(
    fc.property(hostile, (name) => {
      for (const markdown of [
        `Found ${inline(`\`${name}\` in ${name}`)}`,
        `At ${code(name)}.`,
        codeBlock('sh', [name]),
      ]) {
        expect(['p', 'code', 'pre']).toEqual(expect.arrayContaining([...tags(markdown)]));
        expect(markdown.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
      }
    }),
    fuzz(2000),
  );
});

test('someone else’s Markdown yields no link, image or HTML, and stays in its quote', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const quoted = indent(`${blocks(text)}\n\nend`, '> ');
      expect([...tags(quoted)].filter((name) => name === 'a' || name === 'img')).toEqual([]);
      expect(renderer.render(quoted)).toMatch(/<p>end<\/p>\n<\/blockquote>\n$/);
    }),
    fuzz(2000),
  );
});

test('ordinary text reads as it was written', () => {
  const text = 'The `a_b` field of snake_case (see 5.0) is gone: use `c[0]`.';
  expect(inline(text)).toBe(text);
  expect(blocks('See [the docs](https://a.example) **now**.\n\n- one\n\n```hcl\na = "<b>"\n```')).toBe(
    'See the docs now.\n\n- one\n\n```hcl\na = "<b>"\n```',
  );
});

test('nested lists, tables, quotes and headings keep their form', () => {
  const table = '| A | B |\n| --- | --- |\n| `a\\|b` | c\\|d |';
  for (const text of [table, '3. one\n\n   - two\n     more\n4. three', '> one\n>\n> two'])
    expect(blocks(text)).toBe(text);
  expect(blocks('## A _new_ `keel`\nOne<br>two')).toBe('**A new `keel`**\n\nOne two');
});

test('a link in the style of Hugo is reduced to its words too', () => {
  expect(blocks('See [the `keel`]( {{< relref "hull#keel" >}} ).')).toBe('See the `keel`.');
});

test('only web addresses become links', () => {
  expect(link('Guide', 'https://a.example/x (1)')).toBe('[Guide](https://a.example/x%20%281%29)');
  expect(link('Guide', 'command:run')).toBe('Guide');
});

test('control characters are spelt out for terminals', () => {
  expect(printable('a\x1b[2J\nb\u202ec 🌊')).toBe('a\\u001b[2J\\nb\\u202ec 🌊');
});
