import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Fixture } from '../../support/fixtures';
import { writeFolder } from '../../support/folders';
import { check, fix, type Files } from '../../support/memory';
import { claimsOf, goFixtures, hasSource, moduleOf, releaseOf, sampleOf, type Sample } from './samples';
import { typeErrors, unformatted, vet, type Diagnostic } from './tool';

/** `go vet` needs the whole library compiled, which the admission tests do for these releases anyway. */
const VETTED = ['v0.19.7', 'v0.20.4', 'v0.25.3'];

const COMPILES_YET_BREAKS = 'implicit-webhook';

type Claimed = Sample & { compiles: boolean };

async function samplesOf(fixture: Fixture): Promise<Claimed[]> {
  const { compilesBefore = true, compilesAfter = true } = claimsOf(fixture);
  const { input, fixed, options } = fixture;
  const sample = (stage: string, files: Files, compiles: boolean) => ({ ...sampleOf(fixture, stage, files), compiles });
  const samples = [sample('input', input, compilesBefore), sample('fixed', { ...input, ...fixed }, compilesAfter)];
  // The fixes that claim not to need the bump must compile without it.
  const early = options.bump ? await fix(input, { ...options, bump: false }) : undefined;
  return early?.edited.length ? [...samples, sample('fixed-without-bump', early.files, true)] : samples;
}

const all: Claimed[] = [];
for (const fixture of goFixtures().filter(hasSource)) all.push(...(await samplesOf(fixture)));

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
