import { describe, expect, test } from 'vitest';
import type { Rule } from '../../server/src/engine/model/rule';
import { explanation, MARKDOWN } from '../../server/src/report/explanation';
import { locate } from '../../server/src/report/passage';
import { toyHost } from '../engine/toy';
import { memoryProject } from '../support/memory';

const GUIDE = `---
title: Boats
---
# Boats 2

## Hull extras

Not this one.

## Hull

### \`keel\` is gone

Use a fin.

\`\`\`sh
# not a heading
\`\`\`

#### Example

Left out.

### Paint

| Part | Change |
| :--- | :----- |
| Bow  | Red    |
| Deck | Blue   |

## Sails

### Paint

- Jibs fade
  in the sun.
- Mains do not.
`;

describe('a locator', () => {
  test('takes a section up to its first subsection', () => {
    expect(locate(GUIDE, { heading: ['keel is'] })?.text).toBe(
      '### `keel` is gone\n\nUse a fin.\n\n```sh\n# not a heading\n```',
    );
  });

  test('takes one row with its table’s header', () => {
    expect(locate(GUIDE, { heading: ['Hull', 'Paint'], row: 'deck' })).toEqual({
      heading: 'Paint',
      text: '| Part | Change |\n| :--- | :----- |\n| Deck | Blue   |',
    });
  });

  test('takes the item that holds the keywords, or the line of a plain text', () => {
    expect(locate(GUIDE, { heading: ['Paint'], keywords: ['jibs', 'fade in'] })?.text).toBe(
      '- Jibs fade\n  in the sun.',
    );
    expect(locate('One thing.\nAnother thing.\n', { keywords: ['another'] })?.text).toBe('Another thing.');
  });

  test('cuts a long section between two blocks, and marks only a real cut', () => {
    const long = `# Hull\n\n${'word '.repeat(200)}end`;
    expect(locate(`${long}\n\nMore.\n`, { heading: ['Hull'] })?.text).toBe(`${long}\n\n…`);
    expect(locate(`${long}\n\n# Sails\n`, { heading: ['Hull'] })?.text).toBe(long);
  });

  test('knows underlined headings, tilde fences and CRLF', () => {
    const guide = 'Hull\r\n====\r\n\r\n~~~\r\n# Sails\r\n~~~\r\n';
    expect(locate(guide, { heading: ['Hull'] })?.text).toBe('Hull\n====\n\n~~~\n# Sails\n~~~');
    expect(locate(guide, { heading: ['Sails'] })).toBeUndefined();
  });

  test('finds nothing outside its section', () => {
    expect(locate(GUIDE, { heading: ['Sails'], row: 'Deck' })).toBeUndefined();
    expect(locate(GUIDE, { heading: ['not a heading'] })).toBeUndefined();
  });
});

describe('an explanation', () => {
  const rule = (fields: Partial<Rule>) =>
    memoryProject({}, toyHost({ 2: [{ name: 'keel', ...fields }] })).settingsIn('/').catalog.rules[0]!;

  test('gives summary, impact, quote, correction and fix, in that order', () => {
    const text = explanation(
      rule({ guide: { heading: ['keel'] }, correction: 'It is a skeg.', remedy: 'Adds one.' }),
      GUIDE,
      MARKDOWN,
    );
    expect(text).toMatch(
      /^keel is gone\.[^]*\*\*breaks\*\*[^]*\n> Use a fin\.[^]*> — Toy guide[^]*It is a skeg\.[^]*Adds one\.$/,
    );
  });

  test('credits an excerpt to the file that it is from, and not to the guide', () => {
    const excerpt = { title: 'doc comment of `hull.Keel`, boats v1.0.0', page: 'https://a.example/hull.go' };
    const credit = '[doc comment of `hull.Keel`, boats v1.0.0](https://a.example/hull.go)';
    const explain = (text?: string) =>
      explanation(rule({ guide: { keywords: ['fin'], excerpt: { ...excerpt, text } } }), GUIDE, MARKDOWN);
    expect(explain('Keel is old.')).toContain(`> Keel is old.\n>\n> — ${credit}`);
    expect(explain()).toContain(`The quote is missing from this build. Read it at its source: ${credit}`);
  });

  test('says when the guide omits the change, or the quote is missing', () => {
    expect(explanation(rule({ guide: 'omitted' }), GUIDE, MARKDOWN)).toContain('The guide omits this change');
    expect(explanation(rule({ guide: { heading: ['keel'] } }), undefined, MARKDOWN)).toContain('The quote is missing');
  });
});
