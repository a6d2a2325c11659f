import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadFixtures } from '../support/fixtures';
import { fuzz } from '../support/fuzz';
import { temporaryFolder } from '../support/temporary';
import { command, startEditor } from './client';
import { withEverything } from './rows';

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

test('the chosen fixes give the bytes that the command gives, or the user is told why not', async () => {
  const fixtures = loadFixtures().filter(({ fixed }) => Object.keys(fixed).length > 0);
  const scenario = fc.record({
    index: fc.noBias(fc.nat(fixtures.length - 1)),
    forms: fc.array(fc.constantFrom(...Object.keys(FORMS)), { minLength: 1, maxLength: 3 }),
    open: fc.boolean(),
    upgrade: fc.boolean(),
    review: fc.constantFrom(undefined, 'old' as const, 'new' as const),
  });
  let compared = 0;
  const property = fc.asyncProperty(scenario, async ({ index, forms, open, upgrade, review }) => {
    const fixture = fixtures[index]!;
    const names = Object.keys(fixture.input);
    const formOf = (name: string) => forms[names.indexOf(name) % forms.length]!;
    const files = Object.fromEntries(names.map((name) => [name, FORMS[formOf(name)]!(fixture.input[name]!, name)]));
    const editor = await startEditor(files);
    const opened = open ? names.filter((name) => formOf(name) === 'plain' || formOf(name) === 'crlf') : [];
    for (const name of opened) editor.open(name);

    const choices = upgrade ? await editor.request('breakwater/targets', { scope: {} }) : [];
    const target = choices.find((choice) => choice.upgrade === fixture.upgrade)?.target;
    const request = { scope: {}, target };
    const { details, files: proposed } = await editor.bulk(
      review ? await withEverything(editor, request, review) : request,
    );
    editor.stop();
    const folder = temporaryFolder(files);
    const bump = target ? ['--bump', '--to', `${target.dependency}=${target.version}`] : [];
    command(folder, 'fix', ...bump, ...(review ? ['--review', '--prefer', review] : []));

    const fromEditor = (name: string) =>
      opened.includes(name) ? Buffer.from(editor.text(name)) : readFileSync(join(editor.root, name));
    const differing = names.filter((name) => !fromEditor(name).equals(readFileSync(join(folder, name))));
    if (differing.some((name) => formOf(name) === 'mixed')) expect(details.join(' ')).toContain('mixes line ends');
    else expect(differing, `${fixture.upgrade}/${fixture.name}`).toEqual([]);
    for (const name of names.filter((name) => formOf(name) === 'mixed')) expect(fromEditor(name)).toEqual(files[name]);
    compared += proposed.length;
  });
  // Each run starts a server and the command, so it counts for ten of a plain property.
  const { seed, numRuns } = fuzz(120);
  await fc.assert(property, { seed, numRuns: Math.ceil(numRuns / 10), endOnFailure: true });
  expect(compared).toBeGreaterThan(0);
}, 3_600_000);
