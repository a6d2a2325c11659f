import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { yaml } from '../../../server/src/languages/yaml/language';
import { maskTemplate } from '../../../server/src/languages/yaml/syntax/template';
import { loadFixtures } from '../../support/fixtures';
import { fuzz } from '../../support/fuzz';
import { fix } from '../../support/memory';
import { BETA_4 } from './manifests';
import { migrated, OBJECTS, render, write, type Data } from './styled';

const LONG = 3_600_000;
const read = (text: string): Data[] =>
  parseAllDocuments(text, { version: '1.1' }).map((document) => {
    expect(document.errors, text).toEqual([]);
    return document.toJS() as Data;
  });

/** A pruned null and an empty mapping are the same to the API server, and a template can render either. */
const pruned = (data: Data): unknown => JSON.parse(JSON.stringify(data, (_, value) => (value === null ? {} : value)));

test('in any style, the fixed file means what a plain migration of its data means', { timeout: LONG }, async () => {
  let cleared = 0;
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...OBJECTS),
      fc.infiniteStream(fc.nat(999)),
      fc.constantFrom('yaml', 'helm', 'json'),
      async (object, choices, form) => {
        const name = form === 'json' ? 'a.json' : 'a.yaml';
        const before = write(object, () => choices.next().value as number, form);
        const { files, findings, held, skipped } = await fix({ [name]: before }, BETA_4);
        const after = files[name]!;
        const context = `${before}\n=====\n${after}`;
        expect([skipped, held.map(({ reason }) => reason)], context).toEqual([[], []]);
        expect((await fix(files, BETA_4)).changed, context).toEqual({});
        expect(after.match(/note\d+/g)?.sort(), context).toEqual(before.match(/note\d+/g)?.sort());
        if (form === 'json') JSON.parse(after);
        // Whatever was left, migrating the rest by hand must end at the same data.
        for (const condition of form === 'helm' ? [true, false] : [true]) {
          const [was, is] = [read(render(before, condition)), read(render(after, condition))];
          expect(pruned(findings.length === 0 ? is[0]! : migrated(is[0]!)), context).toEqual(pruned(migrated(was[0]!)));
        }
        runs++;
        if (findings.length === 0) cleared++;
      },
    ),
    fuzz(300),
  );
  expect(cleared / runs).toBeGreaterThan(0.8);
});

const SAMPLES = loadFixtures()
  .filter(({ upgrade }) => upgrade.startsWith('aso-'))
  .flatMap(({ input }) => Object.entries(input))
  .filter(([name, text]) => name !== 'breakwater.yaml' && text.length < 2500);
const SPLINTERS = [
  '{{',
  '}}',
  '{{- if .x }}',
  '{{ end }}',
  '{{/*',
  '${',
  '"',
  "'",
  '#',
  ' #c',
  ': ',
  '- ',
  '? ',
  '&a ',
  '*a',
  '<<: ',
  '!t ',
  '|',
  '>',
  '[',
  ']',
  '{',
  '}',
  ',',
  '\n',
  '\n  ',
  '\n---\n',
  '\t',
  '\r',
  ' ',
  '🌊',
  '',
];
const mutation = fc.record({ at: fc.nat(), cut: fc.constantFrom(0, 0, 1, 2, 12), text: fc.constantFrom(...SPLINTERS) });

test('a mutated file crashes nothing, and is fixed once, whole and with its comments', { timeout: LONG }, async () => {
  const options = { to: { aso: '2.23.0' }, bump: true, review: true };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.array(mutation, { minLength: 1, maxLength: 3 }),
      async ([name, sample], mutations) => {
        const before = mutations.reduce((text, { at, cut, text: splinter }) => {
          const offset = at % text.length;
          return text.slice(0, offset) + splinter + text.slice(offset + cut);
        }, sample);
        const { files, skipped } = await fix({ [name]: before }, options);
        const after = files[name]!;
        const context = `${before}\n=====\n${after}`;
        expect(
          skipped.filter(({ cause }) => cause === 'rule'),
          context,
        ).toEqual([]);
        const comments = (text: string) =>
          yaml.comments(`/${name}`, text, DEFAULT_LIMITS).map(({ start, end }) => text.slice(start, end));
        expect(comments(after), context).toEqual(expect.arrayContaining(comments(before)));
        if (after === before) return;
        expect(skipped, context).toEqual([]);
        expect((await fix(files, options)).changed, context).toEqual({});
      },
    ),
    fuzz(300),
  );
});

test('masking keeps every offset, and changes nothing outside its actions', { timeout: LONG }, () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...SPLINTERS, 'a', '`', '*/}}', '| nindent 2'), { maxLength: 40, size: 'max' }),
      (parts) => {
        const text = parts.join('');
        const { masked, actions } = maskTemplate(text);
        let restored = masked;
        for (const [index, { start, end }] of actions.entries()) {
          expect(start).toBeGreaterThanOrEqual(actions[index - 1]?.end ?? 0);
          expect(masked.slice(start, end)).toMatch(/^(_+|[ \r\n]+)$/);
          restored = restored.slice(0, start) + text.slice(start, end) + restored.slice(end);
        }
        expect(restored).toBe(text);
      },
    ),
    fuzz(2000),
  );
});
