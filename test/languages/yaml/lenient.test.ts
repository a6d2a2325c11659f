import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { yaml } from '../../../server/src/languages/yaml/language';
import { fix } from '../../support/memory';
import { LENIENT_FILES } from './lenient';
import { BETA_4, checked, fixedText, manifest, OWNER, QUEUE, SUBSCRIPTION, withRules } from './manifests';

describe('what only `kubectl` takes for YAML', () => {
  test.each(LENIENT_FILES)('$name: found and fixed', async ({ file, before, after, count }) => {
    for (const lineEnd of ['\n', '\r\n']) {
      const files = { [file]: before.replaceAll('\n', lineEnd) };
      const { findings, skipped } = await checked(files);
      expect([findings.length, skipped]).toEqual([count, []]);
      expect((await fix(files, BETA_4)).files[file]).toBe(after.replaceAll('\n', lineEnd));
    }
  });

  test('a comment that was joined to a quote stays a comment when the quote goes', async () => {
    const rule = (fields: object) => withRules([{ name: 'a', group: 'example.com', message: 'Changed.', ...fields }]);
    const widget = (spec: string) => `apiVersion: example.com/v1\nkind: Widget\nspec: ${spec}\n`;
    const retyped = rule({ kind: 'type-changed', path: 'spec.a', newType: 'integer' });
    expect(await fixedText(widget('\n  a: "3"#c'), retyped)).toBe(widget('\n  a: 3 #c'));
    const removed = rule({ kind: 'removed', path: 'spec.a' });
    expect(await fixedText(widget('{b: c, a: "3"#c\n  }'), removed)).toBe(widget('{b: c #c\n  }'));
  });

  test('a value that is continued at the margin survives a move to the left', async () => {
    const destination = (lines: string) => manifest(SUBSCRIPTION, `  destination:\n    storageQueue:\n${lines}`);
    expect(await fixedText(destination('      properties:\n        queueName: "a\n b"\n'))).toBe(
      destination('      queueName: "a\nb"\n'),
    );
  });

  test('a line of a quoted string is no comment, and takes none above it', () => {
    const text = 'a:\n  b: "c\n# d\nhere"\n';
    expect(yaml.comments('/a.yaml', text, DEFAULT_LIMITS)).toEqual([]);
    expect(yaml.commentAbove('/a.yaml', text, text.indexOf('here'), 'note')).toBeUndefined();
  });

  test('no comment is put above a byte order mark', () => {
    const text = 'a: b\n---\n\ufeffhere: c\n';
    expect(yaml.commentAbove('/a.yaml', text, text.indexOf('here'), 'note')).toBeUndefined();
  });

  test('a real template comment over several lines still hides its manifest', async () => {
    const { findings } = await checked(`{{/*\n${manifest(QUEUE, '  location: x\n')}*/}}\n`);
    expect(findings).toEqual([]);
  });
});

describe('other line breaks', () => {
  const queue = manifest(QUEUE, `  location: x\n${OWNER}`);

  test.each([
    ['on every line', `# Orders\n${queue}`.replaceAll('\n', '\r')],
    ['between documents', `a: b\n---\n${queue}`.replaceAll('\n', '\r')],
    ['after one comment', queue.replace('spec:\n', 'spec: # c\r')],
    ['doubled', queue.replaceAll('\n', '\r\r\n')],
    ['between braces in comments', `# {{\n${queue}# }}\n`.replaceAll('\n', '\r')],
  ])('with bare carriage returns %s, a file has its findings, is skipped and is not edited', async (_, text) => {
    const { findings, skipped, changed } = await fix({ 'a.yaml': text }, BETA_4);
    expect(findings).toMatchObject([{ text: 'location', fixes: [] }]);
    expect(skipped).toMatchObject([{ reason: expect.stringContaining('carriage return') }]);
    expect(changed).toEqual({});
  });

  test('a patch file is checked although its kustomization has bare carriage returns', async () => {
    const { findings } = await checked({
      'kustomization.yaml': 'resources: [q.yaml]\rpatches:\r  - { path: patch.yaml, target: { name: shop } }\r',
      'q.yaml': manifest(QUEUE, OWNER),
      'patch.yaml': '- { op: add, path: /spec/location, value: x }\n',
    });
    expect(findings).toMatchObject([{ file: 'patch.yaml', text: 'location' }]);
  });

  test.each(['\x85', '\u2028', '\u2029'])('%j skips a file if it ends a comment, and not in a string', async (mark) => {
    expect((await checked(`# c${mark}${queue}`)).skipped).toMatchObject([
      { reason: expect.stringContaining('line break') },
    ]);
    expect((await checked(`${queue}  a: "b${mark}c"\n`)).skipped).toEqual([]);
  });
});
