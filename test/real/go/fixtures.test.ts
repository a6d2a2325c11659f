import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadFixtures, type Fixture } from '../../support/fixtures';
import { writeFolder } from '../../support/folders';
import { check, fix, type Files } from '../../support/memory';
import { typeErrors, unformatted, vet, type Diagnostic } from './tool';

/** What a fixture's `case.yaml` may say under `real`. */
interface Claims {
  /** False if it imports a module that this suite does not fetch. */
  compiles?: boolean;
  /** False if the input is broken on its own version. */
  compilesBefore?: boolean;
  /** False if some of its breaks have no fix. */
  compilesAfter?: boolean;
  /** Where its errors then are, as `file:line`, if that is not where the findings are. */
  errors?: string[];
  /** Build tags that choose other files. */
  tags?: string;
}

/** A fixture's files at one stage. */
interface Sample {
  name: string;
  files: Files;
  fixture: Fixture;
  compiles: boolean;
}

const LIBRARY = 'sigs.k8s.io/controller-runtime';
/** `go vet` needs the whole library compiled, which the admission tests do for these releases anyway. */
const VETTED = ['v0.19.7', 'v0.20.4', 'v0.24.1'];

const COMPILES_YET_BREAKS = 'implicit-webhook';

const claimsOf = (fixture: Fixture) => (fixture.real ?? {}) as Claims;
const releaseOf = ({ files }: Sample) => /controller-runtime (v\S+)/.exec(files['go.mod']!)![1]!;

async function samplesOf(fixture: Fixture): Promise<Sample[]> {
  const { compiles = true, compilesBefore = true, compilesAfter = true } = claimsOf(fixture);
  const { input, fixed, options } = fixture;
  if (!compiles || !Object.keys(input).some((name) => name.endsWith('.go'))) return [];
  const sample = (stage: string, files: Files, compiles: boolean) => ({
    name: `${fixture.upgrade}/${fixture.name}/${stage}`,
    files,
    fixture,
    compiles,
  });
  const samples = [sample('input', input, compilesBefore), sample('fixed', { ...input, ...fixed }, compilesAfter)];
  // The fixes that claim not to need the bump must compile without it.
  const early = options.bump ? await fix(input, { ...options, bump: false }) : undefined;
  return early?.edited.length ? [...samples, sample('fixed-without-bump', early.files, true)] : samples;
}

/** One module holds all the samples of a release, so that the library is read once. */
function moduleOf(release: string, samples: Sample[]): Files {
  const [go] = samples.map(({ files }) => /^go (\S+)/m.exec(files['go.mod']!)![1]!).sort();
  const sources = samples.flatMap(({ name, files, fixture }) =>
    Object.entries(files)
      .filter(([file]) => file.endsWith('.go'))
      .map(([file, text]): [string, string] => [
        `${name}/${file}`,
        text.replaceAll(`"example.com/${fixture.name}`, `"example.com/${name}`),
      ]),
  );
  return { ...Object.fromEntries(sources), 'go.mod': `module example.com\ngo ${go}\nrequire ${LIBRARY} ${release}\n` };
}

const fixtures = loadFixtures().filter(({ upgrade }) => upgrade.startsWith('controller-runtime-'));
const all: Sample[] = [];
for (const fixture of fixtures) all.push(...(await samplesOf(fixture)));

describe.each([...new Set(all.map(releaseOf))].sort())('controller-runtime %s', (release) => {
  const samples = all.filter((sample) => releaseOf(sample) === release);
  const builds = [...new Set(['', ...samples.map(({ fixture }) => claimsOf(fixture).tags ?? '')])];
  const errors: Diagnostic[] = [];
  const errorsIn = ({ name }: Sample) => errors.filter(({ file }) => file.startsWith(`${name}/`));
  let module: string;

  beforeAll(async () => {
    module = realpathSync(mkdtempSync(join(tmpdir(), 'breakwater-go-')));
    writeFolder(module, moduleOf(release, samples));
    for (const tags of builds) errors.push(...(await typeErrors(module, tags)));
  });
  afterAll(() => rmSync(module, { recursive: true, force: true }));

  test('the library itself has no type error', () => {
    expect(errors.filter(({ file }) => !file.startsWith('controller-runtime-'))).toEqual([]);
  });

  test.each(samples.filter(({ compiles }) => compiles))('$name has no type error', (sample) => {
    expect(errorsIn(sample)).toEqual([]);
  });

  test.each(samples.filter(({ compiles }) => !compiles))('$name has errors just where it breaks', async (sample) => {
    const { findings } = await check(sample.files, { upgrades: [sample.fixture.upgrade] });
    const reported = findings
      .filter(({ impact, file, name }) => impact === 'breaks' && file.endsWith('.go') && name !== COMPILES_YET_BREAKS)
      .map(({ file, line }) => `${file}:${line}`);
    const expected = (claimsOf(sample.fixture).errors ?? reported).map((place) => `${sample.name}/${place}`);
    const found = errorsIn(sample);
    expect(found).not.toEqual([]);
    expect(new Set(expected), JSON.stringify(found, null, 2)).toEqual(
      new Set(found.map(({ file, line }) => `${file}:${line}`)),
    );
  });

  test('gofmt changes nothing', async () => {
    expect(await unformatted(module)).toEqual([]);
  });

  if (VETTED.includes(release)) {
    test.each(builds)('go vet passes with the tags "%s"', async (tags) => {
      const packages = samples.filter(({ compiles }) => compiles).map(({ name }) => `./${name}/...`);
      await expect(vet(module, packages, tags)).resolves.toBeUndefined();
    });
  }
});
