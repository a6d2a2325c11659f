import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { applyEdits } from '../../../server/src/engine/text/edits';
import { yaml } from '../../../server/src/languages/yaml/language';

async function verdict(before: string, old: string, text: string, path = '/a.yaml') {
  const start = before.indexOf(old);
  const edits = [{ start, end: start + old.length, text }];
  return (await yaml.validate({ path, before, after: applyEdits(before, edits), edits, limits: DEFAULT_LIMITS }))
    ?.reason;
}

describe('the output validator', () => {
  test.each([
    ['a: 1\nb: 2\n', 'b:', '  b:', 'would not parse'],
    ['a: 1\nb: 2\n', 'b', 'a', '`a` twice'],
    ['a:\n  b: 2\n', '  b: 2\n', '', '`a` without a value'],
    ['a: &x 1\nb: *x\n', 'a: &x 1\n', '', 'no anchor named x'],
    ['a: {{ .Values.b }}\n', '.b', '.c', 'inside of a template action'],
    ['{{ if .x }}\na: 1\n{{ end }}\n', '{{ end }}\n', '', 'without its beginning or end'],
    ['patch: |\n  apiVersion: v1\n  kind: A\n', 'kind', 'apiVersion', '`apiVersion` twice'],
    ['a: 1\nsops:\n  mac: ENC[AES256_GCM,data:AAAA]\n', '1', '2', 'SOPS'],
    ['a: {{ .Capabilities.APIVersions.Has "b.io/v1" }}\n', 'v1', 'v2" "', 'inside of a template action'],
  ])('refuses %j with %j changed to %j', async (before, old, text, reason) => {
    expect(await verdict(before, old, text)).toContain(reason);
  });

  test('refuses JSON that only YAML would accept', async () => {
    expect(await verdict('{"a": 1, "b": 2}', '"b": 2', '', '/a.json')).toContain('not be valid JSON');
  });

  test('accepts edits to a workflow, to settings, and beside faults that were there', async () => {
    expect(await verdict('on:\nif: ${{ a }}\nrun: |\n  tool --old x\n', ' --old', '')).toBeUndefined();
    expect(await verdict('versions:\n  aso: 2.0.0\n', '2.0.0', '2.4.0')).toBeUndefined();
    expect(await verdict('a: [\n---\nb: 1\nb: 2\nc: 3\n', '3', '4')).toBeUndefined();
  });
});

describe('comments', () => {
  test('are those of YAML and of templates, and directives inside a script', () => {
    const text =
      'a: "x # no" # one\r\n{{/* two */}}\nb: x#no\nrun: |\n  # no\n  tool # breakwater: three\nc: {{ "# no" }} # four\nd: [';
    expect(yaml.comments('/a.yaml', text, DEFAULT_LIMITS).map(({ start, end }) => text.slice(start, end))).toEqual([
      '# one',
      '{{/* two */}}',
      '# breakwater: three',
      '# four',
    ]);
  });

  test.each([
    ['a:\n  - here: 1\n', 'a:\n  # note\n  - here: 1\n'],
    ['patch: |\n  here: 1\n', 'patch: |\n  # note\n  here: 1\n'],
    ['run: |\n  tool \\\n    here\n', undefined],
    ['run: >\n  tool\n  here\n', undefined],
    ['run: tool\n  here\n', undefined],
    ['a: "x\n  here"\n', undefined],
    ['here: 1\nsops:\n  mac: ENC[AES256_GCM,data:AAAA]\n', undefined],
  ])('above the marked line of %j gives %j', (text, expected) => {
    const edit = yaml.commentAbove('/a.yaml', text, text.indexOf('here'), 'note');
    expect(edit && applyEdits(text, [edit])).toBe(expected);
  });

  test('JSON has no place for one', () => {
    expect(yaml.commentAbove('/a.json', '{\n"a": 1}', 3, 'note')).toBeUndefined();
  });
});
