import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { GoFile } from '../../../server/src/languages/go/syntax/file';
import { parseModFile } from '../../../server/src/languages/go/syntax/mod-file';
import { outlineOf, spanAt } from '../../../server/src/languages/go/syntax/outline';
import { readScript } from '../../../server/src/languages/shell/syntax/script';
import { loadFixtures, type Fixture } from '../../support/fixtures';
import { fuzz } from '../../support/fuzz';
import { check, fix, type Files } from '../../support/memory';

const NO_TIMEOUT = process.env.FUZZ_RUNS ? 0 : undefined;
const fixtures = loadFixtures().filter(({ upgrade }) => upgrade.startsWith('controller-runtime-'));

/** One of the files that a fixture's fix changes, so that a mutation lands near an edit. */
const targets = (pattern: RegExp) =>
  fc.constantFrom(
    ...fixtures.flatMap(({ upgrade, name, fixed }) =>
      Object.keys(fixed).flatMap((file) => (pattern.test(file) ? { fixture: `${upgrade}/${name}`, file } : [])),
    ),
  );
const fixtureNamed = (id: string) => fixtures.find(({ upgrade, name }) => `${upgrade}/${name}` === id)!;
const position = fc.noBias(fc.nat(1_000_000));

function commentsOf(name: string, text: string): string[] {
  const { comments } = name.endsWith('.go')
    ? outlineOf(text)
    : name.endsWith('go.mod')
      ? parseModFile(name, text)
      : readScript(name, text, DEFAULT_LIMITS);
  return comments.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, ' ').trim());
}

function faultsOf(name: string, text: string): number {
  if (name.endsWith('go.mod')) return parseModFile(name, text).problems.length;
  if (!name.endsWith('.go')) return 0;
  const file = new GoFile(name, text, DEFAULT_LIMITS);
  return file.outline.problems.length + file.declarations.filter(({ problem }) => problem).length;
}

/** No rule throws, no syntax error is added, no comment is lost, and a second run changes nothing. */
async function fixSoundly(files: Files, { options }: Fixture) {
  const before = await check(files, options);
  const result = await fix(files, options);
  expect([...before.skipped, ...result.skipped].filter(({ cause }) => cause === 'rule')).toEqual([]);
  for (const [name, after] of Object.entries(result.changed)) {
    expect(faultsOf(name, after), after).toBeLessThanOrEqual(faultsOf(name, files[name]!));
    const kept = commentsOf(name, after);
    for (const comment of commentsOf(name, files[name]!)) {
      expect(kept, after).toContain(comment);
      kept.splice(kept.indexOf(comment), 1);
    }
  }
  expect((await fix(result.files, options)).changed, 'a second run').toEqual({});
  return { before, result };
}

/** Ways to lay the same code out differently: where each may go, and what it puts there. */
const LAYOUTS = [
  { at: /(?=\n)/g, text: (id: number) => ` // note ${id}` },
  { at: /(?<=\n)/g, text: (id: number) => `// note ${id}\n` },
  { at: /(?<=\n)/g, text: (id: number) => `/* note ${id}\n{ "func" */\n` },
  { at: /(?<=\n)/g, text: () => '\n' },
  { at: /(?<=[,{]|\((?!\)))/g, text: (id: number) => ` /* note ${id} */ ` },
  { at: /(?<=[,{]|\((?!\)))/g, text: (id: number) => ` // note ${id}\n` },
  { at: /(?<=[,{]|\((?!\)))/g, text: () => '\n' },
];

test(
  'comments and line breaks change no finding, and every fix still applies',
  async () => {
    const changes = fc.array(fc.tuple(fc.nat(LAYOUTS.length - 1), position), {
      minLength: 1,
      maxLength: 30,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(targets(/\.go$/), changes, async ({ fixture: id, file }, insertions) => {
        const fixture = fixtureNamed(id);
        let text = fixture.input[file]!;
        for (const [index, [kind, place]] of insertions.entries()) {
          const { nonCode, sections } = outlineOf(text);
          const offsets = [...text.matchAll(LAYOUTS[kind]!.at)]
            .map((match) => match.index)
            .filter(
              (at) =>
                at >= sections[0]!.end &&
                !(
                  spanAt(nonCode, at - 1) &&
                  (text[at] !== '\n' || !/["'`]/.test(text[at - 1]!) || spanAt(nonCode, at))
                ),
            );
          const at = offsets[place % offsets.length] ?? text.length;
          text = text.slice(0, at) + LAYOUTS[kind]!.text(index) + text.slice(at);
        }
        const { before, result } = await fixSoundly({ ...fixture.input, [file]: text }, fixture);
        const ids = (findings: { id: string }[]) => findings.map((finding) => finding.id).sort();
        expect(before.skipped, text).toEqual([]);
        expect(ids(before.findings), text).toEqual(fixture.marks.map(({ rule }) => rule).sort());
        expect(
          result.held.map(({ reason }) => reason),
          text,
        ).toEqual([]);
        expect(ids(result.findings), text).toEqual(ids((await fix(fixture.input, fixture.options)).findings));
      }),
      fuzz(60),
    );
  },
  NO_TIMEOUT,
);

const SCRAPS = [
  ...'(){}[]"\'`.,;:=*&#$\\\n\t',
  '//',
  '/*',
  '*/',
  '=>',
  'func ',
  'var ',
  'type ',
  'nil',
  '\r\n',
  '🌊',
  '\0',
  '',
];

test.each([
  ['Go source', /\.go$/, 80],
  ['go.mod', /go\.mod$/, 30],
  ['scripts', /(?<!\.go|go\.mod)$/, 30],
])(
  'damage to %s never makes a rule throw or a fix unsound',
  async (_, pattern, runs) => {
    const damage = fc.tuple(position, fc.constantFrom(0, 0, 1, 2, 5, 30, 300), fc.constantFrom(...SCRAPS));
    await fc.assert(
      fc.asyncProperty(targets(pattern), fc.array(damage, { minLength: 1, maxLength: 3 }), async (target, cuts) => {
        const fixture = fixtureNamed(target.fixture);
        let text = fixture.input[target.file]!;
        for (const [place, length, scrap] of cuts) {
          const at = place % (text.length + 1);
          text = text.slice(0, at) + scrap + text.slice(at + length);
        }
        await fixSoundly({ ...fixture.input, [target.file]: text }, fixture);
      }),
      fuzz(runs),
    );
  },
  NO_TIMEOUT,
);
