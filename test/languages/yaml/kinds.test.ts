import { describe, expect, test } from 'vitest';
import { checked, fixedText, withRules } from './manifests';

const widget = (spec: string) => `apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nspec:\n${spec}`;
const rule = (kind: string, fields: object) =>
  withRules([{ name: 'rule', kind, group: 'example.com', object: 'Widget', message: 'It changed.', ...fields }]);

describe('moved', () => {
  test.each([
    [
      'down, into a new mapping',
      'spec.a',
      'spec.x.y.a',
      '  a: 1 # why\n  b: 2\n',
      '  x:\n    "y":\n      a: 1 # why\n  b: 2\n',
    ],
    ['down, into an empty key', 'spec.a', 'spec.x.a', '  x:\n  a: |\n    text\n', '  x:\n    a: |\n      text\n'],
    ['down, into a flow mapping', 'spec.a', 'spec.x.a', '  x: {b: 2}\n  a: 1 # why\n', '  x: {a: 1, b: 2}\n  # why\n'],
    ['up', 'spec.x.a', 'spec.a', '  x:\n    a:\n    - 1\n    b: 2\n', '  a:\n  - 1\n  x:\n    b: 2\n'],
    ['up, out of a mapping that it leaves empty', 'spec.x.a', 'spec.b', '  x:\n    a: 1\n', '  b: 1\n  x: {}\n'],
    [
      'up, within a list item',
      'spec.l[].x.a',
      'spec.l[].a',
      '  l:\n  - x:\n      a: 1\n      b: 2\n',
      '  l:\n  - a: 1\n    x:\n      b: 2\n',
    ],
    [
      'sideways',
      'spec.x.a',
      'spec.z.a',
      '  x: {a: 1, b: 2}\n  z:\n    c: 3\n',
      '  x: {b: 2}\n  z:\n    a: 1\n    c: 3\n',
    ],
    ['onto an equal value', 'spec.a', 'spec.x.a', '  a: 1\n  x: {a: 1}\n', '  x: {a: 1}\n'],
    ['nowhere, if a different value is there', 'spec.a', 'spec.x.a', '  a: 1\n  x: {a: 2}\n', '  a: 1\n  x: {a: 2}\n'],
  ])('moves a field %s', async (_, path, to, before, after) => {
    expect(await fixedText(widget(before), rule('moved', { path, to }))).toBe(widget(after));
  });

  test('a pack cannot move a field out of a list', () => {
    expect(() => rule('moved', { path: 'spec.l[].a', to: 'spec.a' })).toThrow('into or out of a list');
  });
});

describe('value-restricted', () => {
  test.each([
    [{ minimum: 1, maximum: 10 }, '11', '10'],
    [{ minimum: 1 }, '0x0', '1'],
    [{ maximum: 9 }, '010', '010'],
    [{ allowed: ['on', 'off'] }, 'Of', 'Of'],
    [{ allowed: ['no', 'always'] }, '"No"', '"no"'],
    [{ pattern: '^n', new: 'no' }, 'b', '"no"'],
    [{ pattern: '(?i)^abc$' }, 'ABC', 'ABC'],
    [{ maxLength: 2 }, '🌊🌊', '🌊🌊'],
  ])('under %j, %s ends as %s', async (fields, before, after) => {
    expect(await fixedText(widget(`  a: ${before}\n`), rule('value-restricted', { path: 'spec.a', ...fields }))).toBe(
      widget(`  a: ${after}\n`),
    );
  });

  test('an unquoted `on` is a boolean to kubectl, not the allowed string', async () => {
    const { findings } = await checked(
      widget('  a: [on, "on"]\n'),
      rule('value-restricted', { path: 'spec.a[]', allowed: ['on'] }),
    );
    expect(findings.map(({ text }) => text)).toEqual(['on']);
  });

  test('a list is counted only if no template adds to it', async () => {
    const count = async (items: string) =>
      (await checked(widget(`  a:\n${items}`), rule('value-restricted', { path: 'spec.a', minItems: 2 }))).findings
        .length;
    expect([await count('  - 1\n'), await count('  - 1\n  {{- toYaml .x | nindent 2 }}\n')]).toEqual([1, 0]);
  });

  test('a dot in a key is escaped, and `*` is any key', async () => {
    const { findings } = await checked(
      widget('  m: {x: {a.b: 5}, y: {a.b: 1}}\n'),
      rule('value-restricted', { path: 'spec.m.*.a\\.b', maximum: 2 }),
    );
    expect(findings.map(({ text }) => text)).toEqual(['a.b']);
  });
});

test.each([
  ['string', '1.10', '"1.10"'],
  ['integer', '"3"', '3'],
  ['integer', '"03"', '"03"'],
  ['boolean', '"True"', 'true'],
  ['number', '3', '3'],
])('with the new type %s, %s ends as %s', async (type, before, after) => {
  expect(await fixedText(widget(`  a: ${before}\n`), rule('type-changed', { path: 'spec.a', newType: type }))).toBe(
    widget(`  a: ${after}\n`),
  );
});

test('a required mapping is offered with a blank for its inner value', async () => {
  const { findings } = await checked(
    widget('  a: 1\n'),
    rule('required', { path: 'spec.vault', inner: 'reference.id' }),
  );
  expect(findings[0]!.fixes[0]!.edits).toMatchObject([
    { snippet: '\n  vault:\n    reference:\n      id: "${1:<id>}"' },
  ]);
});

test('a changed default offers the old value and the new', async () => {
  const options = rule('default-changed', { path: 'spec.mode', old: 'off', new: 'auto', impact: 'silent' });
  const { findings } = await checked(widget('  a: 1\n'), options);
  expect(findings[0]!.fixes.map(({ edits }) => edits[0]!.text)).toEqual(['\n  mode: "off"', '\n  mode: auto']);
  expect((await checked(widget('  mode: auto\n'), options)).findings).toEqual([]);
});

test.each([
  ['  m: {a: {}, b: {}}\n', '  m: [{id: a}, {id: b}]\n'],
  ['  m: {}\n', '  m: []\n'],
  ['  m:\n    a: # why\n    b: {}\n', '  m:\n    # why\n    - id: a\n    - id: b\n'],
])('map-became-list turns the keys of %j into items', async (before, after) => {
  expect(await fixedText(widget(before), rule('map-became-list', { path: 'spec.m', item: 'id' }))).toBe(widget(after));
});
