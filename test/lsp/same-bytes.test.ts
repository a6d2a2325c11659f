import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EditLog } from '../../server/src/engine/text/edit-log';
import { applyEdits } from '../../server/src/engine/text/edits';
import { acceptedChanges } from '../../server/src/lsp/fixes/accepted-edits';
import { combineRuns } from '../../server/src/lsp/fixes/combine-runs';
import { loadFixtures } from '../support/fixtures';
import { fuzz } from '../support/fuzz';
import { temporaryFolder } from '../support/temporary';
import { command, startEditor } from './client';

const crlf = (text: string) => text.replace(/\r?\n/g, '\r\n');
const FORMS: Record<string, (text: string, name: string) => Buffer> = {
  plain: (text) => Buffer.from(text),
  crlf: (text) => Buffer.from(crlf(text)),
  bom: (text) => Buffer.from(`\ufeff${text}`),
  unterminated: (text) => Buffer.from(text.trimEnd()),
  emoji: (text, name) =>
    Buffer.from(/\.(tf|go)$/.test(name) ? text.replace(/^(?=resource |func |var )/gm, '/* 🌊 */ ') : text),
  utf16: (text, name) => Buffer.from(name.endsWith('.yaml') ? Buffer.from(`\ufeff${crlf(text)}`, 'utf16le') : text),
  mixed: (text) => Buffer.from(text.replace('\n', '\r\n')),
};

test('the ticked edits give the bytes that the command gives, or the user is told why not', async () => {
  const fixtures = loadFixtures().filter(({ fixed }) => Object.keys(fixed).length > 0);
  const scenario = fc.record({
    index: fc.noBias(fc.nat(fixtures.length - 1)),
    forms: fc.array(fc.constantFrom(...Object.keys(FORMS)), { minLength: 1, maxLength: 3 }),
    open: fc.boolean(),
    upgrade: fc.boolean(),
  });
  let compared = 0;
  const property = fc.asyncProperty(scenario, async ({ index, forms, open, upgrade }) => {
    const fixture = fixtures[index]!;
    const names = Object.keys(fixture.input);
    const formOf = (name: string) => forms[names.indexOf(name) % forms.length]!;
    const files = Object.fromEntries(names.map((name) => [name, FORMS[formOf(name)]!(fixture.input[name]!, name)]));
    const editor = await startEditor(files);
    const opened = open ? names.filter((name) => formOf(name) === 'plain' || formOf(name) === 'crlf') : [];
    for (const name of opened) editor.open(name);

    const choices = upgrade ? await editor.request('breakwater/targets', { scope: {} }) : [];
    const target = choices.find((choice) => choice.upgrade === fixture.upgrade)?.target;
    const { message, files: proposed } = await editor.bulk({ scope: {}, target });
    editor.stop();
    const folder = temporaryFolder(files);
    command(folder, 'fix', ...(target ? ['--bump', '--to', `${target.dependency}=${target.version}`] : []));

    const fromEditor = (name: string) =>
      opened.includes(name) ? Buffer.from(editor.text(name)) : readFileSync(join(editor.root, name));
    const differing = names.filter((name) => !fromEditor(name).equals(readFileSync(join(folder, name))));
    if (differing.some((name) => formOf(name) === 'mixed')) expect(message).toContain('mixes line ends');
    else expect(differing, `${fixture.upgrade}/${fixture.name}`).toEqual([]);
    for (const name of names.filter((name) => formOf(name) === 'mixed')) expect(fromEditor(name)).toEqual(files[name]);
    compared += proposed.length;
  });
  // Each run starts a server and the command, so it counts for ten of a plain property.
  const { seed, numRuns } = fuzz(120);
  await fc.assert(property, { seed, numRuns: Math.ceil(numRuns / 10), endOnFailure: true });
  expect(compared).toBeGreaterThan(0);
}, 3_600_000);

const letters = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 4 });
const cuts = fc.array(fc.record({ gap: fc.nat(3), length: fc.nat(3), text: letters, fix: fc.nat(2) }), {
  maxLength: 5,
});

/** Edits that do not touch, each belonging to one of three fixes. */
function run(before: string, pieces) {
  const fixes = [0, 1, 2].map((number) => ({ fix: { title: `Fix ${number}`, safety: 'safe' as const, edits: [] } }));
  let cursor = -1;
  const edits = pieces
    .map(({ gap, length, text, fix }) => {
      const start = cursor + 1 + gap;
      cursor = start + length;
      return { start, end: cursor, text, fixes: [fixes[fix]!] };
    })
    .filter(({ end }) => end <= before.length);
  const { after, changes } = new EditLog<(typeof fixes)[number]>(before).with(edits);
  return { path: '/a', before, after, changes };
}

test('in a preview, the ticked edits give the first run, and the rest add whole fixes of the second', () => {
  const text = fc.string({ unit: fc.constantFrom('x', 'y', 'z', '\n'), minLength: 8, maxLength: 24 });
  const property = fc.property(text, cuts, cuts, (before, firstCuts, secondCuts) => {
    const first = run(before, firstCuts);
    const second = run(first.after, secondCuts);
    const changes = combineRuns([first], [second])[0]?.changes ?? [];
    expect(
      applyEdits(
        before,
        changes.filter(({ ticked }) => ticked),
      ),
    ).toBe(first.after);
    const offered = new Set(changes.flatMap(({ fixes }) => fixes));
    const kept = second.changes.filter(({ fixes }) => fixes.some((fix) => offered.has(fix)));
    expect(applyEdits(before, changes)).toBe(applyEdits(first.after, kept));
  });
  fc.assert(property, fuzz(2000));
});

test('whichever edits are accepted, the text tells which', () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 24 }),
    cuts,
    fc.nat(31),
    (before, pieces, mask) => {
      const { changes } = run(before, pieces);
      const after = applyEdits(
        before,
        changes.filter((_, index) => mask & (1 << index)),
      );
      expect(applyEdits(before, acceptedChanges(before, changes, after)!)).toBe(after);
      expect(acceptedChanges(before, changes, `${after}?`)).toBeUndefined();
    },
  );
  fc.assert(property, fuzz(2000));
});
